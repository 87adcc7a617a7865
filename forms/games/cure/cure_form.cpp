#include "forms/games/cure/cure_form.h"

#include "forms/game_form/game_menus.h"
#include "forms/games/cure/map/cure_painter.h"
#include "forms/games/cure/map/legend_bar.h"
#include "forms/games/cure/new_cure_dialog.h"
#include "forms/games/cure/panels/cure_text.h"
#include "forms/games/cure/panels/team_bar.h"
#include "forms/games/cure/panels/world_panel.h"
#include "forms/games/cure/start_menu.h"
#include "forms/play/launch.h"
#include "forms/play/threaded_driver.h"
#include "forms/widgets/messages.h"
#include "games/cure/cure_type.h"

#include <wx/dialog.h>
#include <wx/menu.h>

namespace cure
{
namespace
{
enum
{
    kAbandon = CommandId::kFirstOwn,
    kFinish  // and then the speeds
};

/// Set once the player has finished a game of Response.
constexpr const char* kIsTaughtKey = "cure.taught";

wxString HeadingText(const Forecast& forecast)
{
    return PercentText(forecast.neverIll / 100);
}

wxString TrendText(const Orders& orders)
{
    const auto tenths = std::lround(static_cast<double>(orders.Trend()) / 100);
    return Worded(Message("%s%s a day", tenths < 0 ? "" : "+", Decimal(tenths, 1)));
}

wxWindow* OpenCure(AppContext& context, const Launch& launch)
{
    const auto* given = std::get_if<Choice>(&launch);
    if (std::holds_alternative<Replay>(launch) || (given != nullptr && given->round))
    {
        auto* form = new CureForm(context, [](const auto&) {});
        form->Open(launch);
        return form;
    }
    const auto* asLastTime = std::get_if<AsLastTime>(&launch);
    Choice choice = given == nullptr ? LastChoice(context.GetSettings(), CureType()) : *given;
    if (choice.options.empty())  // a map was given, and no more
        choice.options = LastChoice(context.GetSettings(), CureType()).options;
    if (asLastTime != nullptr)
        choice.seed = asLastTime->seed;
    auto* menu = new StartMenu(context, choice);
    if (asLastTime != nullptr || (given != nullptr && !given->daily))
        menu->Show();
    else
        menu->Play(launch);
    return menu;
}
}

CureForm::CureForm(AppContext& context, ClosingListener onClosed)
    : GameForm(context, CureFormType(), {.play = {.startsAtOnce = true}, .size = {1320, 760}}),
      m_onClosed(std::move(onClosed)), m_abandonKey(*this, GetController(), [this] { OnAbandon(); }),
      m_commander(GetController(), [this](bool looksThere) { OnPick(looksThere); }),
      m_map(
          Field(), Keys(), [this](Point point) { return CountryAt(point); },
          [this](std::size_t country) { m_commander.Select(country, false); },
          [this] { m_commander.SendNearest(); }),
      m_legend(new LegendBar(Panel(), GetPalette())), m_teams(new TeamBar(Panel(), m_commander)),
      m_world(new WorldPanel(Panel(), m_commander)),
      m_side(new SidePanel(Panel(), GetController(), m_commander, kFinish)),
      m_orderKeys(Field(), Keys(), m_commander, *m_side),
      m_lookout([this] { CallAfter([this] { GetController().Update(); }); })
{
    for (wxWindow* panel : std::initializer_list<wxWindow*>{m_legend, m_teams, m_world})
        SetBottomPanel(panel);
    SetSidePanel(m_side);
    Field().SetUnderlay([this](Canvas& canvas) {
        if (!GetGame().IsOver())
            m_routes.Draw(canvas, As<CureGame>());
        m_trips.Draw(canvas);
    });
    Field().SetOverlay([this](Canvas& canvas) { DrawWords(canvas); });
    Bind(
        wxEVT_MENU, [this](wxCommandEvent&) { OnAbandon(); }, kAbandon);
    for (const auto& type : {wxEVT_MENU, wxEVT_BUTTON})
        Bind(
            type, [this](wxCommandEvent&) { OnFinish(); }, kFinish);
    Bind(wxEVT_CLOSE_WINDOW, &CureForm::OnCloseMap, this);
}

wxMenuBar* CureForm::NewMenuBar()
{
    wxMenuBar* bar = NewStandardMenuBar(Type());
    wxMenu* file = bar->GetMenu(0);
    file->Insert(file->GetMenuItemCount() - 1, kFinish, _("&Finish Now\tCtrl+F"));
    file->Insert(file->GetMenuItemCount() - 1, kAbandon, _("&Abandon Game\tCtrl+Shift+Q"));
    wxMenu* options = bar->GetMenu(2);
    options->AppendSeparator();
    m_side->Speeds().AppendItemsTo(*options);
    return bar;
}

std::unique_ptr<Driver> CureForm::NewDriver(Session session)
{
    const auto onFailure = [this](const Message& cause) {
        CallAfter([this, cause] {
            GetController().SetPaused(true);
            ShowProblem(this, _("The game has stopped. Restart it, or close it and choose Continue.") +
                                  "\n\n" + Sentence(cause));
        });
    };
    auto driver = std::make_unique<ThreadedDriver>(
        std::move(session),
        ThreadedDriver::Listener{[this] { CallAfter([this] { GetController().Update(); }); }, onFailure});
    m_playersDriver = driver.get();
    return driver;
}

std::optional<Launch> CureForm::AskLaunch()
{
    NewCureDialog dialog(this, Context(), Renewed(CureType(), GetController().CurrentChoice()));
    dialog.SetTitle(_("Levels"));
    return dialog.Ask();
}

wxString CureForm::Goal() const
{
    return _("A virus is loose. Save everyone you can.");
}

wxString CureForm::PlayHint() const
{
    const std::vector<Message>& notes = GetGame().CurrentLevel().guesses;
    return !notes.empty() && GetGame().Ticks() < 5 ? Sentence(notes.front()) : m_advice.text;
}

wxString CureForm::Ending() const
{
    const auto& game = As<CureGame>();
    return wxString::Format(game.GetStatus() == Status::Won
                                ? _("You won! %s never fell ill; you needed %d%%.")
                                : _("The virus won. %s never fell ill; you needed %d%%."),
                            NeverIllText(game), game.GetDifficulty().mark);
}

std::vector<Figure> CureForm::Figures() const
{
    const auto& game = As<CureGame>();
    const Forecast& forecast = m_lookout.Latest().forecast;
    const auto warnIf = [](bool isBad) { return isBad ? std::optional(WarningColor()) : std::nullopt; };
    std::vector<Figure> figures{{.title = _("Forecast: never ill"),
                                 .value = HeadingText(forecast),
                                 .tint = warnIf(forecast.neverIll < game.Mark())},
                                {_("You need"), PercentText(game.GetDifficulty().mark)}};
    if (const ResponseGame* response = m_commander.Response())
    {
        const Orders& orders = response->GetOrders();
        figures.push_back({.title = wxString::Format(_("Trust, %s"), TrendText(orders)),
                           .value = NumberText(orders.Trust() / 1000),
                           .tint = warnIf(orders.Trust() < Orders::kObeyedTrust)});
    }
    figures.push_back({_("Score"), GroupedNumberText(game.Score())});
    figures.push_back({_("Days left"), NumberText(game.GetDifficulty().lastDay - game.Day())});
    return figures;
}

/// A virus mark is easier to hit than the small country under it.
std::optional<std::size_t> CureForm::CountryAt(Point point) const
{
    const Atlas& atlas = Atlas::Of(GetGame().CurrentLevel());
    const auto distanceTo = [&](std::size_t country) {
        return std::hypot(atlas.CentreOf(country).x - point.x, atlas.CentreOf(country).y - point.y);
    };
    const std::vector<std::size_t> marked = MarkedCountries(As<CureGame>());
    const auto nearest = std::ranges::min_element(marked, {}, distanceTo);
    return nearest != marked.end() && distanceTo(*nearest) < 9 * Field().Dip() ? *nearest
                                                                               : atlas.CountryAt(point);
}

void CureForm::DrawWords(Canvas& canvas) const
{
    const Atlas& atlas = Atlas::Of(GetGame().CurrentLevel());
    const auto nameOf = [&](std::size_t country) { return CountryName(As<CureGame>(), country); };
    if (const ResponseGame* response = m_commander.Response())
        DrawTraits(canvas, Field(), response->GetVirus());
    else if (const std::size_t origin = As<CureGame>().GetNews().front().subject; GetGame().Ticks() < 8)
        NamePlace(canvas, wxString::Format(_("Outbreak in %s"), nameOf(origin)), atlas.CentreOf(origin));
    if (!m_advice.prompt.empty() && m_commander.IsInCommand())
        NamePlace(canvas, m_advice.prompt, atlas.CentreOf(m_advice.country) + Point{0, 50 * canvas.Dip()},
                  HighlightColor());
    if (const auto hovered = m_map.Hovered())
        NamePlace(canvas, nameOf(*hovered), m_map.Pointer());
}

void CureForm::ShowNewGame()
{
    m_shown.reset();
    m_map.Forget();
    m_trips.Clear();
    m_world->ClearNews();
    m_lookout.Reset(As<CureGame>());
    m_side->ShowNewGame();
    m_side->Speeds().Enable(GetController().GetMode() != Mode::Replay);
    if (m_teams->Show(m_commander.Response() != nullptr))
        Panel()->Layout();
    m_commander.Reset();
}

void CureForm::ShowGame()
{
    const auto& game = As<CureGame>();
    m_trips.MoveTo(game, game.Day() + Field().CurrentScene().fraction);
    m_side->Speeds().ShowState();
    if (game.IsOver() && GetController().IsPlayed() && m_commander.Response() != nullptr)
        Context().GetSettings().SetNumber(kIsTaughtKey, 1);
    if (IsEditingColor())
        m_legend->RedrawAll();

    const std::pair now(game.Day(), game.Decisions());
    const bool isNew = std::exchange(m_shown, now) != now;
    if (isNew)
    {
        m_lookout.Request(game);
        ShowPanels();
    }
    // The news list is slow to change, so it waits for a frame with less to do, if one is sure to come.
    if (!isNew || !GetController().Clock().NeedsFrames())
        m_world->ShowNews();
    if (m_lookout.Poll())
    {
        m_world->ShowForecast(m_lookout.Latest().forecast);
        ShowAdvice();
    }
}

void CureForm::ShowPanels()
{
    m_world->ShowTotals();
    m_side->ShowGame();
    if (const ResponseGame* response = m_commander.Response())
        m_teams->ShowGame(*response);
    ShowAdvice();
}

void CureForm::ShowAdvice()
{
    m_advice = AdviceFor(m_commander, Keys(), m_lookout.Latest().settled,
                         Context().GetSettings().GetNumber(kIsTaughtKey, 0) == 0);
    m_side->OfferFinish(CanFinish());
    if (wxMenuItem* item = GetMenuBar()->FindItem(kFinish); item->IsEnabled() != CanFinish())
        item->Enable(CanFinish());
}

void CureForm::OnPick(bool looksThere)
{
    m_routes.Select(As<CureGame>(), m_commander.Selected());
    if (looksThere)
        Field().LookAt(Atlas::Of(GetGame().CurrentLevel()).CentreOf(m_commander.Selected()));
    ShowPanels();
    GetController().Update();
}

bool CureForm::CanFinish() const
{
    return m_commander.IsInCommand() && m_lookout.Latest().settled != Status::Playing;
}

void CureForm::OnFinish()
{
    if (!CanFinish())
        return;
    Field().SetFocus();
    GetController().SetPaused(false);
    m_playersDriver->PlayToEnd();
}

void CureForm::OnAbandon()
{
    m_isAbandoned = true;
    GetController().Abandon();
    for (wxWindow* child : GetChildren())
        if (auto* dialog = dynamic_cast<wxDialog*>(child); dialog != nullptr && dialog->IsModal())
            dialog->EndModal(wxID_CANCEL);
    CallAfter([this] { Close(); });
}

void CureForm::OnCloseMap(wxCloseEvent& event)
{
    event.Skip();
    std::exchange(m_onClosed,
                  [](const auto&) {})(m_isAbandoned ? std::optional(GetGame().Table()) : std::nullopt);
}

const FormType& CureFormType()
{
    static const CurePainter painter;
    static const FormType type{.game = CureType(),
                               .painter = painter,
                               .colors = {kSeaColor, kLandColor},
                               .open = OpenCure,
                               .react = React};
    return type;
}
}
