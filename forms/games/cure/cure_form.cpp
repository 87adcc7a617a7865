#include "forms/games/cure/cure_form.h"

#include "forms/game_form/game_menus.h"
#include "forms/games/cure/map/cure_painter.h"
#include "forms/games/cure/new_cure_dialog.h"
#include "forms/games/cure/panels/cure_text.h"
#include "forms/games/cure/panels/dilemma_card.h"
#include "forms/games/cure/panels/shop_panel.h"
#include "forms/games/cure/panels/side_panel.h"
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

constexpr int kDaysOfLessons = Commander::kDaysOfALesson * (static_cast<int>(Control::Borders) + 1);
/// Set once the player has been through a first game's lessons.
constexpr const char* kIsTaughtKey = "cure.knows_controls";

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
    if (context.GetSettings().GetNumber(kIsTaughtKey, 0) == 0 && !choice.daily && !choice.seed)
        choice.options.try_emplace(DifficultyOption().key, "easy");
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
    : GameForm(context, CureFormType(), {.play = {.startsPaused = true}, .size = {1320, 760}}),
      m_onClosed(std::move(onClosed)), m_abandonKey(*this, GetController(), [this] { OnAbandon(); }),
      m_commander(GetController(), [this](bool looksThere) { OnPick(looksThere); }),
      m_map(
          Field(), Keys(), [this](Point point) { return CountryAt(point); },
          [this](std::size_t country) { m_commander.Select(country, false); },
          [this] { m_commander.SendTo(m_commander.Selected()); }),
      m_shop(new ShopPanel(Panel(), m_commander)), m_card(new DilemmaCard(Panel(), m_commander)),
      m_side(new SidePanel(Panel(), GetController(), m_commander, kFinish + 1)),
      m_orderKeys(Field(), *m_shop, GetController(), Keys(), m_commander),
      m_lookout([this] { CallAfter([this] { GetController().Update(); }); })
{
    SetBottomPanel(m_shop);
    SetBottomPanel(m_card);
    SetSidePanel(m_side);
    AddButton(kFinish, _("Finish Now"));
    Field().SetUnderlay([this](Canvas& canvas) { DrawUnderPieces(canvas); });
    Field().SetOverlay([this](Canvas& canvas) { DrawWords(canvas); });
    Bind(
        wxEVT_MENU, [this](wxCommandEvent&) { OnAbandon(); }, kAbandon);
    Bind(
        wxEVT_MENU, [this](wxCommandEvent&) { OnFinish(); }, kFinish);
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
    return !notes.empty() && GetGame().Ticks() < 5 ? Sentence(notes.front()) : m_advice;
}

wxString CureForm::Ending() const
{
    if (const RaceGame* race = RaceOf(GetGame()))
        return !race->IsVictory() ? wxString::Format(_("The virus won. More than %s people have been ill."),
                                                     ShortCount(race->Limit()))
               : race->GetResearch().IsDone() ? _("You won! The cure has done its work, and nobody is ill.")
                                              : _("You won! The virus is stamped out, and nobody is ill.");
    const auto& game = As<CureGame>();
    return wxString::Format(game.GetStatus() == Status::Won
                                ? _("You won! %s never fell ill; you needed %d%%.")
                                : _("The virus won. %s never fell ill; you needed %d%%."),
                            NeverIllText(game), game.GetDifficulty().mark);
}

std::vector<Figure> CureForm::Figures() const
{
    const auto& game = As<CureGame>();
    const RaceGame* race = RaceOf(game);
    const std::int64_t forecast = m_lookout.Latest().forecast.neverIll;
    const auto warnIf = [](bool isBad) { return isBad ? std::optional(WarningColor()) : std::nullopt; };
    std::vector<Figure> figures;
    if (race != nullptr)
        figures = {{_("Ill so far"), ShortCount(game.Totals().Cases())},
                   {.title = wxString::Format(_("In %d days"), game.GetDifficulty().forecastDays),
                    .value = ShortCount(std::llround(m_lookout.Latest().forecast.everIll.back() / 100 *
                                                     static_cast<double>(game.Totals().Total()))),
                    .tint = warnIf(forecast < game.Mark())},
                   {_("You lose at"), ShortCount(race->Limit())}};
    else
        figures = {{.title = _("Forecast: never ill"),
                    .value = PercentText(forecast / 100),
                    .tint = warnIf(forecast < game.Mark())},
                   {_("You need"), PercentText(game.GetDifficulty().mark)},
                   {_("Score"), GroupedNumberText(game.Score())}};
    if (const ResponseGame* response = m_commander.Response();
        response != nullptr && m_commander.Knows(Control::Lockdown))
    {
        const Orders& orders = response->GetOrders();
        figures.push_back({.title = wxString::Format(_("Trust, %s"), TrendText(orders)),
                           .value = NumberText(orders.Trust() / 1000),
                           .tint = warnIf(orders.Trust() < Orders::kObeyedTrust)});
    }
    figures.push_back(race != nullptr
                          ? Figure{_("Day"), NumberText(game.Day())}
                          : Figure{_("Days left"), NumberText(game.GetDifficulty().lastDay - game.Day())});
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

void CureForm::DrawUnderPieces(Canvas& canvas) const
{
    canvas.SetFill(wxTransparentColour);
    canvas.SetPen({20, 24, 40}, canvas.Dip());
    if (m_commander.Response() == nullptr || As<CureGame>().Countries()[m_commander.Selected()].HasOutbreak())
        Atlas::Of(GetGame().CurrentLevel()).DrawOutlines(canvas, m_commander.Selected());
    m_trips.Draw(canvas);
}

void CureForm::DrawWords(Canvas& canvas) const
{
    const Atlas& atlas = Atlas::Of(GetGame().CurrentLevel());
    const auto nameOf = [&](std::size_t country) { return CountryName(As<CureGame>(), country); };
    if (const ResponseGame* response = m_commander.Response())
        DrawTraits(canvas, Field(), response->GetVirus(), GetGame().Ticks() == 0 || m_map.IsInCorner());
    else if (const std::size_t origin = As<CureGame>().GetNews().front().subject; GetGame().Ticks() < 8)
        NamePlace(canvas, wxString::Format(_("Outbreak in %s"), nameOf(origin)), atlas.CentreOf(origin));
    if (const ResponseGame* response = m_commander.Response(); response != nullptr && !response->IsOver())
        NameOutbreaks(canvas, *response);
    if (const auto hovered = m_map.Hovered())
        NamePlace(canvas, nameOf(*hovered), m_map.Pointer());
}

void CureForm::ShowNewGame()
{
    m_shown.reset();
    m_map.Forget();
    m_trips.Clear();
    m_pace.Reset();
    m_lookout.Reset(As<CureGame>());
    m_side->ShowNewGame();
    m_side->Speeds().Enable(GetController().GetMode() != Mode::Replay);
    m_shop->ShowNewGame();
    m_card->SetMinSize(m_shop->GetMinSize());
    Field().ZoomBy(0, Field().ViewCentre());  // all the way out
    Panel()->Layout();
    const Setup& setup = GetGame().GetSetup();
    m_commander.Reset(RaceOf(GetGame()) != nullptr && GetController().IsPlayed() && !setup.round &&
                      DifficultyOption().IndexIn(setup.options) == 0 &&
                      Context().GetSettings().GetNumber(kIsTaughtKey, 0) == 0);
}

void CureForm::ShowGame()
{
    const auto& game = As<CureGame>();
    m_trips.MoveTo(game, game.Day() + Field().CurrentScene().fraction);
    m_side->Speeds().ShowState();

    const std::pair now(game.Day(), game.Decisions());
    if (std::exchange(m_shown, now) != now)
    {
        m_lookout.Request(game);
        ShowPanels();
        if (m_commander.IsInCommand() && RaceOf(game) != nullptr && game.Day() > kDaysOfLessons)
            Context().GetSettings().SetNumber(kIsTaughtKey, 1);
    }
    if (m_lookout.Poll())
    {
        m_side->ShowForecast(m_lookout.Latest().forecast);
        ShowAdvice();
    }
    m_pace.Follow(m_lookout.Latest().settled);
}

void CureForm::ShowPanels()
{
    m_side->ShowGame();
    const bool asks = m_card->Asked() != nullptr;
    if (asks ? m_shop->HasFocus() : m_card->HasFocus())
        Field().SetFocus();  // or no control would hear the keys
    m_shop->Show(!asks);
    if (m_card->Show(asks))
        Panel()->Layout();
    m_shop->ShowGame();
    m_card->ShowGame();
    ShowAdvice();
}

void CureForm::ShowAdvice()
{
    m_advice = AdviceFor(m_commander, Keys(), m_lookout.Latest().settled);
    ShowButton(kFinish, CanFinish());
    if (wxMenuItem* item = GetMenuBar()->FindItem(kFinish); item->IsEnabled() != CanFinish())
        item->Enable(CanFinish());
}

void CureForm::OnPick(bool looksThere)
{
    m_side->ShowSelection();
    if (looksThere)
        Field().LookAt(Atlas::Of(GetGame().CurrentLevel()).CentreOf(m_commander.Selected()));
    ShowPanels();
    GetController().Update();
}

bool CureForm::CanFinish() const
{
    return m_commander.IsInCommand() && RaceOf(GetGame()) == nullptr &&
           m_lookout.Latest().settled != Status::Playing;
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
                               .actions = OrderBindings(),
                               .react = React};
    return type;
}
}
