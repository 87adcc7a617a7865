#include "forms/games/cure/cure_form.h"

#include "forms/game_form/game_menus.h"
#include "forms/games/cure/country_panel.h"
#include "forms/games/cure/cure_effects.h"
#include "forms/games/cure/cure_summary.h"
#include "forms/games/cure/cure_text.h"
#include "forms/games/cure/new_cure_dialog.h"
#include "forms/games/cure/shop_panel.h"
#include "forms/games/cure/speed_bar.h"
#include "forms/games/cure/start_menu.h"
#include "forms/games/cure/world_panel.h"
#include "forms/play/last_choice.h"
#include "forms/play/threaded_driver.h"
#include "forms/widgets/art.h"
#include "forms/widgets/messages.h"
#include "games/cure/cure_type.h"

#include <wx/dialog.h>
#include <wx/menu.h>
#include <wx/notebook.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>

namespace cure
{
namespace
{
enum
{
    kAbandon = CommandId::kFirstOwn,
    kFirstSpeed
};

constexpr int kCountriesPage = 1;

const CurePainter& ThePainter()
{
    static const CurePainter painter;
    return painter;
}

/// Names a place with a label above it, or below if it is at the top of the map.
void NamePlace(Canvas& canvas, const wxString& text, Point place)
{
    const double height = 13 * canvas.Dip();
    const Point half = canvas.LabelSize(text, height) * 0.5;
    const double away = half.y + height;
    const double margin = std::min(half.x, 50.0);
    canvas.Label(text,
                 {std::clamp(place.x, margin, 100 - margin), place.y + (place.y < 2 * away ? away : -away)},
                 height);
}

wxWindow* OpenCure(AppContext& context, const Launch& launch)
{
    if (std::holds_alternative<Replay>(launch))
    {
        auto* form = new CureForm(context, [](bool) {});
        form->Open(launch);
        return form;
    }
    const auto* asLastTime = std::get_if<AsLastTime>(&launch);
    const auto* given = std::get_if<Choice>(&launch);
    Choice choice = given == nullptr ? LastChoice(context.GetSettings(), CureType()) : *given;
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

CureForm::CureForm(AppContext& context, std::function<void(bool)> onClosed)
    : GameForm(context, CureFormType(), {.play = {.opening = Opening::AtOnce}, .size = {1320, 760}}),
      m_onClosed(std::move(onClosed)), m_abandonKey(*this, GetController(), [this] { OnAbandon(); }),
      m_map(
          Field(), Keys(),
          [this](Point point) { return CountryAt(As<CureGame>().GetWorld(), GetChart(), MapPlace(point)); },
          [this](std::size_t country) { OnCountryClick(country); })
{
    m_world = new WorldPanel(Panel(), [this]() -> const CureGame& { return As<CureGame>(); });
    SetBottomPanel(m_world);
    SetSidePanel(NewSidePanel());
    Field().SetOverlay([this](Canvas& canvas) {
        m_trips.Draw(canvas, canvas.Dip());
        DrawCountryMarks(canvas);
    });
    Bind(
        wxEVT_MENU, [this](wxCommandEvent&) { OnAbandon(); }, kAbandon);
    Bind(wxEVT_CLOSE_WINDOW, &CureForm::OnCloseMap, this);
}

wxWindow* CureForm::NewSidePanel()
{
    auto* panel = new wxPanel(Panel());
    m_points = new wxStaticText(panel, wxID_ANY, " ", wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE);
    m_points->SetFont(GetFont().Bold().Scaled(1.4F));
    auto* points = new wxBoxSizer(wxHORIZONTAL);
    points->Add(new wxStaticBitmap(panel, wxID_ANY, ArtBundle("cure/points", 28)),
                wxSizerFlags().Border(wxRIGHT));
    points->Add(m_points, wxSizerFlags(1).CentreVertical());

    m_speeds = new SpeedBar(panel, GetController(), kFirstSpeed);

    const auto getGame = [this]() -> const CureGame& { return As<CureGame>(); };
    m_pages = new wxNotebook(panel, wxID_ANY);
    m_shop = new ShopPanel(m_pages, getGame, [this](const Upgrade& upgrade) { OnBuy(upgrade); });
    m_countries = new CountryPanel(m_pages, getGame, [this](std::size_t country) {
        Field().LookAt(MapPoint(As<CureGame>().GetWorld().countries[country].centre));
        Field().RedrawPieces();
    });
    m_pages->AddPage(m_shop, _("Upgrades"));
    m_pages->AddPage(m_countries, _("Countries"));
    m_pages->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
        event.Skip();
        Field().RedrawPieces();
    });

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(points, wxSizerFlags().Expand());
    column->Add(m_speeds, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM));
    column->Add(m_pages, wxSizerFlags(1).Expand());
    panel->SetSizer(column);
    return panel;
}

wxMenuBar* CureForm::NewMenuBar()
{
    wxMenuBar* bar = NewStandardMenuBar(Type());
    wxMenu* file = bar->GetMenu(0);
    file->Insert(file->GetMenuItemCount() - 1, kAbandon, _("&Abandon Game\tCtrl+Shift+Q"));
    wxMenu* options = bar->GetMenu(2);
    options->AppendSeparator();
    m_speeds->AppendItemsTo(*options);
    return bar;
}

std::unique_ptr<Driver> CureForm::NewDriver(Run run, std::unique_ptr<Bot> standIn)
{
    const auto onFailure = [this](const std::string& cause) {
        CallAfter([this, cause] {
            GetController().SetPaused(true);
            ShowProblem(this, _("The game has stopped. Restart it, or close it and choose Continue.") +
                                  "\n\n" + Sentence(cause));
        });
    };
    return std::make_unique<ThreadedDriver>(
        std::move(run), std::move(standIn),
        ThreadedDriver::Listener{[this] { CallAfter([this] { GetController().Update(); }); }, onFailure});
}

std::optional<Launch> CureForm::AskLaunch()
{
    return NewCureDialog(this, Context(),
                         {GetController().CurrentChoice().level, GetController().CurrentChoice().options})
        .Ask();
}

wxString CureForm::Goal() const
{
    const auto& game = As<CureGame>();
    const wxString goal = wxString::Format(_("Never ill so far: %s. You need %d%% at the end."),
                                           NeverIllText(game), game.GetDifficulty().mark);
    return !IsUnderMark() ? goal
                          : wxString::Format(_("Never ill: %s, under the mark of %d%%. Save who you can."),
                                             NeverIllText(game), game.GetDifficulty().mark);
}

wxString CureForm::Controls() const
{
    if (const auto& notes = GetGame().CurrentLevel().comments; !notes.empty() && GetGame().Ticks() < 8)
        return Sentence(notes.front());
    return _("Buy upgrades on the right. Each person prevented or healed earns points.");
}

wxString CureForm::Ending() const
{
    const auto& game = As<CureGame>();
    return wxString::Format(game.GetStatus() == Status::Won
                                ? _("You won! %s never fell ill; the mark was %d%%.")
                                : _("The virus won. %s never fell ill; the mark was %d%%."),
                            NeverIllText(game), game.GetDifficulty().mark);
}

wxString CureForm::Counts() const
{
    const auto& game = As<CureGame>();
    return wxString::Format(_("Day %d of %d    Score %s"), game.Day(), game.GetDifficulty().lastDay,
                            FullCount(game.Score()));
}

bool CureForm::IsUnderMark() const
{
    return As<CureGame>().NeverIll() < std::int64_t{100} * As<CureGame>().GetDifficulty().mark;
}

wxString CureForm::PlayHint() const
{
    return IsUnderMark()
               ? _("Too many have fallen ill to win now. Everyone you save still adds to your score.")
               : Controls();
}

std::vector<Figure> CureForm::Figures() const
{
    const auto& game = As<CureGame>();
    const int mark = game.GetDifficulty().mark;
    return {{.title = _("Never ill so far"),
             .value = NeverIllText(game),
             .tint = IsUnderMark() ? std::optional(WarningColor()) : std::nullopt},
            {_("Needed to win"), wxString::Format("%d%%", mark)},
            {_("Score"), FullCount(game.Score())},
            {_("Day"), NumberText(game.Day())}};
}

void CureForm::ShowResult(ResultBox box)
{
    box.makeSummary = [this](wxWindow* parent) {
        return NewCureSummary(parent, [this]() -> const CureGame& { return As<CureGame>(); });
    };
    GameForm::ShowResult(std::move(box));
}

const Chart& CureForm::GetChart() const
{
    return ThePainter().ChartOf(GetGame().CurrentLevel());
}

void CureForm::DrawCountryMarks(Canvas& canvas) const
{
    const std::vector<Country>& countries = As<CureGame>().GetWorld().countries;
    const double dip = Field().Dip();
    canvas.SetFill(wxTransparentColour);
    if (m_pages->GetSelection() == kCountriesPage)
    {
        const Country& selected = countries[m_countries->Selected()];
        canvas.SetPen({255, 220, 110}, dip);
        for (const std::size_t neighbour : selected.neighbours)
            DrawOutlines(canvas, countries[neighbour]);
        canvas.SetPen(*wxWHITE, 2 * dip);
        DrawOutlines(canvas, selected);
    }
    if (const auto hovered = m_map.Hovered())
        NamePlace(canvas, ToWx(countries[*hovered].name), m_map.Pointer());
    else if (const Country& origin = countries[As<CureGame>().GetNews().front().subject];
             GetGame().Ticks() < 8)
        NamePlace(canvas, wxString::Format(_("Outbreak in %s"), ToWx(origin.name)), MapPoint(origin.centre));
}

void CureForm::ShowNewGame()
{
    m_shown.reset();
    m_map.Forget();
    m_trips.Clear();
    m_world->ClearNews();
    m_countries->ListCountries();
    m_speeds->Enable(GetController().GetMode() != Mode::Replay);
}

void CureForm::ShowGame()
{
    const auto& game = As<CureGame>();
    m_trips.MoveTo(game, GetChart(), game.Day() + Field().CurrentScene().fraction);
    m_speeds->ShowState();

    const std::pair now(game.Day(), game.GetNews().size());
    const bool isNew = std::exchange(m_shown, now) != now;
    // The news list is slow to change, so it waits for a frame with less to do, if one is sure to come.
    if (!isNew || !GetController().Clock().NeedsFrames())
        m_world->ShowNews(game);
    if (!isNew)
        return;
    UpdateLabel(*m_points, wxString::Format(_("%s points to spend"), FullCount(game.Points())));
    m_world->ShowTotals(game);
    m_shop->ShowGame();
    m_countries->ShowGame();
}

void CureForm::OnBuy(const Upgrade& upgrade)
{
    GetController().GiveAnyTime(kBuy(std::string(upgrade.id)));
}

void CureForm::OnCountryClick(std::size_t country)
{
    m_pages->ChangeSelection(kCountriesPage);
    m_countries->Select(country);
    Field().RedrawPieces();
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
    if (!GetController().IsEnding())
        std::exchange(m_onClosed, [](bool) {})(m_isAbandoned);
}

const FormType& CureFormType()
{
    static const FormType type{.game = CureType(),
                               .painter = ThePainter(),
                               .colors = {kSeaColor, kLandColor},
                               .open = OpenCure,
                               .react = React};
    return type;
}
}
