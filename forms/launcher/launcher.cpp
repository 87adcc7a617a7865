#include "forms/launcher/launcher.h"

#include "forms/input/key_events.h"
#include "forms/launcher/star_bar.h"
#include "forms/launcher/today_dialog.h"
#include "forms/widgets/art.h"
#include "forms/widgets/commands.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/open_windows.h"
#include "forms/widgets/window_placement.h"
#include "games/core/game_code.h"

#include <wx/app.h>
#include <wx/button.h>
#include <wx/display.h>
#include <wx/menu.h>
#include <wx/panel.h>
#include <wx/sizer.h>

namespace
{
constexpr int kColumns = 4;
}

Launcher::Launcher(AppContext& context, std::optional<Seed> seed)
    : wxFrame(nullptr, wxID_ANY, "Formcade", wxDefaultPosition, wxDefaultSize,
              wxDEFAULT_FRAME_STYLE & ~(wxRESIZE_BORDER | wxMAXIMIZE_BOX)),
      m_context(context), m_seed(seed), m_panel(new wxPanel(this)),
      m_players(m_panel, context, [this] { ShowProgress(); })
{
    const wxSize screen = ToDIP(wxDisplay().GetClientArea().GetSize());
    m_coverSize = std::clamp(std::min((screen.x - 220) / kColumns, (screen.y - 370) / 2), 48, 160);
    auto* grid = new wxGridSizer(kColumns, FromDIP(wxSize(14, 14)));
    for (const GameType* type : context.Games())
        grid->Add(NewTile(type), wxSizerFlags().Expand());
    grid->Add(NewTile(nullptr), wxSizerFlags().Expand());

    auto* column = new wxBoxSizer(wxVERTICAL);
    auto* others = new wxBoxSizer(wxHORIZONTAL);
    Navigator& navigator = context.GetNavigator();
    others->Add(
        NewCommandButton(m_panel, _("Contests"), [&navigator] { navigator.ShowContests(std::nullopt); }));
    others->Add(NewCommandButton(m_panel, _("Bots"), [&navigator] { navigator.ShowBots(nullptr); }),
                wxSizerFlags().Border(wxLEFT));
    column->Add(m_players.GetSizer(), wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, FromDIP(14)));
    column->Add(grid, wxSizerFlags(1).Expand().Border(wxALL, FromDIP(14)));
    column->Add(others, wxSizerFlags().Right().Border(wxLEFT | wxRIGHT | wxBOTTOM, FromDIP(14)));
    m_panel->SetSizer(column);
    SetMenuBar(NewMenuBar());
    SetClientSize(column->GetMinSize());
    SetProgramIcon(*this);
    Centre();
    m_tiles.front().play->SetFocus();

    Bind(wxEVT_SHOW, &Launcher::OnShow, this);
    Bind(wxEVT_ACTIVATE, &Launcher::OnActivate, this);
    m_panel->Bind(wxEVT_CHAR_HOOK,
                  [this](wxKeyEvent& event) { m_menus.IsActive() ? event.Skip() : FollowArrow(event); });
}

wxSizer* Launcher::NewTile(const GameType* type)
{
    const wxString title = type == nullptr ? _("Today") : Worded(type->title);
    auto* play = new wxButton(m_panel, wxID_ANY, title, wxDefaultPosition,
                              FromDIP(wxSize(m_coverSize + 28, m_coverSize + 48)));
    play->SetFont(GetFont().Bold().Scaled(1.15F));
    play->SetToolTip(type == nullptr ? _("Today's challenge: the same game for everybody.")
                                     : Worded(type->summary));
    play->Bind(wxEVT_BUTTON, [this, type](wxCommandEvent&) { OnPlay(type); });
    m_tiles.push_back({type, play, new StarBar(m_panel, wxString::Format(_("Stars of %s"), title))});
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(play, wxSizerFlags().Expand());
    column->Add(m_tiles.back().stars, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, FromDIP(4)));
    return column;
}

wxMenuBar* Launcher::NewMenuBar()
{
    Navigator& navigator = m_context.GetNavigator();
    auto* file = new wxMenu;
    AppendCommand(*this, *file, _("&High Scores\tF4"),
                  [this, &navigator] { navigator.ShowScores({m_context.Games().front()}); });
    AppendCommand(*this, *file, _("Co&ntests"), [&navigator] { navigator.ShowContests(std::nullopt); });
    AppendCommand(*this, *file, _("&Bots"), [&navigator] { navigator.ShowBots(nullptr); });
    AppendCommand(*this, *file, _("Open a &Replay..."), [this] { AskAndWatchReplay(this, m_context); });
    file->AppendSeparator();
    file->Append(wxID_EXIT, _("E&xit"));
    BindCommand(*this, wxID_EXIT, [this] { Close(); });

    auto* languages = new wxMenu;
    std::vector<OfferedLanguage> offered = OfferedLanguages();
    offered.insert(offered.begin(), {"", _("As the system")});
    for (const OfferedLanguage& language : offered)
    {
        wxMenuItem* item = languages->AppendRadioItem(wxID_ANY, language.name);
        if (language.code == m_context.ChosenLanguage())
            item->Check();
        BindCommand(*this, item->GetId(), [this, code = language.code] { OnLanguage(code); });
    }
    auto* help = new wxMenu;
    help->Append(wxID_ABOUT, _("&About"));
    BindCommand(*this, wxID_ABOUT, [this] { ShowAbout(this); });

    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(languages, _("&Language"));
    bar->Append(help, _("&Help"));
    return bar;
}

/// The pictures are made while the window manager is putting the window up.
void Launcher::OnShow(wxShowEvent& event)
{
    event.Skip();
    Unbind(wxEVT_SHOW, &Launcher::OnShow, this);
    CallAfter([this] {
        for (const Tile& tile : m_tiles)
            tile.play->SetBitmap(
                ArtBundle("covers/" + (tile.type == nullptr ? "today" : tile.type->id), m_coverSize), wxTOP);
        ShowProgress();
    });
}

void Launcher::OnActivate(wxActivateEvent& event)
{
    event.Skip();
    if (!event.GetActive())
        return;
    ShowProgress();
    CallAfter([this] { FollowLanguage(); });
}

void Launcher::ShowProgress()
{
    m_players.Reload();
    std::size_t dailies = 0;
    for (const Tile& tile : m_tiles)
        if (tile.type != nullptr)
        {
            const Progress progress = m_context.ProgressIn(*tile.type);
            tile.stars->SetCount(progress.Earned(), progress.Possible());
            dailies += HasDoneDaily(m_context, *tile.type) ? 1U : 0U;
        }
    m_tiles.back().stars->SetCount(dailies, m_context.Games().size());
}

void Launcher::OnPlay(const GameType* type)
{
    if (type != nullptr)
        m_context.GetNavigator().OpenGame(*type, AsLastTime{.seed = m_seed, .prefersKeptGame = !m_seed});
    else if (const GameType* daily = AskDailyGame(this, m_context))
        m_context.GetNavigator().OpenGame(*daily, DailyChoice(*daily, Today()));
}

void Launcher::OnLanguage(const std::string& code)
{
    m_context.ChooseLanguage(code);
    if (!FollowLanguage() && !m_context.UsesChosenLanguage())
        ShowInformation(this, _("Language"),
                        _("The language will change when you have closed Formcade's other windows."));
}

/// A new launcher takes this one's place, as every text and size changes. Returns whether one has.
bool Launcher::FollowLanguage()
{
    const bool isAlone = std::ranges::none_of(
        OpenWindows<wxWindow>(), [this](wxWindow* window) { return window != this && window->IsShown(); });
    if (m_context.UsesChosenLanguage() || !isAlone)
        return false;
    m_context.UseChosenLanguage();
    (new Launcher(m_context, m_seed))->Show();
    Close();
    return true;
}
