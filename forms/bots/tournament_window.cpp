#include "forms/bots/tournament_window.h"

#include "forms/bots/game_list.h"
#include "forms/bots/log_view.h"
#include "forms/scores/score_files.h"
#include "forms/scores/score_list.h"
#include "forms/scores/score_printout.h"
#include "forms/widgets/commands.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/window_placement.h"

#include <wx/button.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace
{
/// Thousands of games stay in memory, so none keeps its log.
constexpr Keeping kOnlyToWatch{.replays = true};
constexpr int kReportIntervalMs = 200;
}

TournamentWindow::TournamentWindow(AppContext& context, Schedule schedule)
    : wxFrame(nullptr, wxID_ANY, wxString::Format(_("Tournament - %s"), Worded(schedule.Plan().game->title))),
      m_context(context), m_tournament(std::move(schedule), kOnlyToWatch),
      m_standings(m_tournament.GetSchedule().Plan())
{
    MakeControls();
    wxMenu* file = NewSheetFileMenu();
    file->AppendSeparator();
    file->Append(wxID_CLOSE, _("&Close\tCtrl+W"));
    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    SetMenuBar(bar);
    BindEvents();
    PlaceWindow(*this, context.GetSettings(), "tournament", {1060, 640});
    m_timer.Start(kReportIntervalMs);
    ShowStandings();
    m_table->SetFocus();
}

void TournamentWindow::MakeControls()
{
    auto* panel = new wxPanel(this);
    m_status = new wxStaticText(panel, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END, "status");
    m_status->SetMinSize({1, m_status->GetCharHeight()});
    m_table = new ScoreList(panel);
    m_games = new GameList(panel);
    m_log = new LogView(panel);

    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(m_table, wxSizerFlags(7).Expand().Border(wxRIGHT));
    top->Add(m_log, wxSizerFlags(5).Expand());
    auto* middle = new wxBoxSizer(wxVERTICAL);
    middle->Add(top, wxSizerFlags(5).Expand().Border(wxBOTTOM));
    middle->Add(m_games, wxSizerFlags(4).Expand());

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(panel, wxID_PRINT, _("&Print...")), wxSizerFlags().Border(wxRIGHT));
    buttons->Add(new wxButton(panel, wxID_OPEN, _("&Watch")), wxSizerFlags().Border(wxRIGHT));
    m_stop = new wxButton(panel, wxID_STOP, _("&Stop"));
    buttons->Add(m_stop);
    buttons->AddStretchSpacer();
    buttons->Add(new wxButton(panel, wxID_CLOSE, _("&Close")));

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_status, wxSizerFlags().Expand().DoubleBorder());
    column->Add(middle, wxSizerFlags(1).Expand().DoubleBorder(wxLEFT | wxRIGHT));
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder());
    panel->SetSizer(column);
    FillWith(*this, panel);
}

void TournamentWindow::BindEvents()
{
    for (const int id : kPrintCommands)
        BindCommand(*this, id, [this, id] { Print(id); });
    BindCommand(*this, kExportId, [this] { Export(); });
    BindCommand(*this, wxID_OPEN, [this] { Watch(); });
    BindCommand(*this, wxID_STOP, [this] { m_tournament.Stop(); });
    BindCommand(*this, wxID_CLOSE, [this] { Close(); });
    Bind(wxEVT_CLOSE_WINDOW, &TournamentWindow::OnClose, this);
    m_timer.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { TakeReports(); });

    m_table->Bind(wxEVT_LIST_ITEM_SELECTED, [this](wxListEvent& event) {
        event.Skip();
        ListSelectedBotsGames();
    });
    m_games->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { Watch(); });
    m_games->Bind(wxEVT_LIST_ITEM_SELECTED, [this](wxListEvent& event) {
        event.Skip();
        if (const GameReport* game = m_games->Selected())
            m_log->ShowLog(game->lastWords +
                           TranscriptLine(Voice::Referee, Worded(game->outcome).utf8_string()));
    });
}

void TournamentWindow::OnClose(wxCloseEvent& event)
{
    if (event.CanVeto() && (m_timer.IsRunning() || m_gamesInCopy < m_games->Played()) &&
        !Confirm(this,
                 _("Closing this window ends the tournament. Its games and standings are not kept, unless "
                   "you print or export them."),
                 _("C&lose It")))
        return event.Veto();
    m_timer.Stop();
    m_tournament.Stop();
    event.Skip();
}

void TournamentWindow::TakeReports()
{
    std::vector<GameReport> reports = m_tournament.TakeReports({});
    const bool isOver = m_tournament.IsOver();
    if (reports.empty() && !isOver)
        return;
    for (const GameReport& report : reports)
        m_standings.Add(report);
    m_games->Add(std::move(reports));
    if (isOver)
    {
        m_timer.Stop();
        if (m_stop->HasFocus())
            m_table->SetFocus();
        m_stop->Hide();
    }
    ShowStandings();
    if (isOver)
        m_tournament.ThrowFailure();
}

Message TournamentWindow::Progress() const
{
    return Message("%s of %s games have been played.", m_games->Played(), m_tournament.GetSchedule().Size());
}

void TournamentWindow::ShowStandings()
{
    m_table->SetSheet(std::make_shared<Sheet>(m_standings.AsSheet(Headings::Words)));
    UpdateLabel(*m_status, Worded(Progress()) + " " +
                               _("Select a name to list its games, and double-click a game to watch it."));
}

void TournamentWindow::ListSelectedBotsGames()
{
    const std::vector<std::size_t> rows = m_table->SelectedRows();
    std::optional<std::size_t> entrant;
    if (rows.size() == 1)
    {
        const std::vector<Entrant>& all = m_tournament.GetSchedule().Plan().entrants;
        const std::string name = m_table->GetSheet().Text(rows.front(), Sheet::kNameColumn).English();
        entrant =
            std::ranges::find(all, name, [](const Entrant& each) { return each.name.Text(); }) - all.begin();
    }
    m_games->ShowOnly(entrant);
}

void TournamentWindow::Watch()
{
    const GameReport* game = m_games->Selected();
    if (game == nullptr)
        throw InputError(Message("select a game first"));
    WatchReplay(this, m_context, std::string(game->replay));  // a copy, as the list may grow meanwhile
}

void TournamentWindow::Print(int command)
{
    const std::size_t played = m_games->Played();
    Sheet sheet = m_standings.AsSheet(Headings::Words);
    sheet.AddNote(Progress());
    if (RunPrintCommand(command, this, m_context, [&] {
            return std::make_unique<ScorePrintout>(Worded(sheet.Title()), sheet, m_context.PageSetup());
        }))
        m_gamesInCopy = played;
}

void TournamentWindow::Export()
{
    const std::size_t played = m_games->Played();
    const Sheet sheet = m_standings.AsSheet(Headings::Keys);
    if (AskAndExportCsv(this, GetTitle().utf8_string(),
                        [&](const CsvStyle& style) { return SheetCsv(sheet, style); }))
        m_gamesInCopy = played;
}
