#include "forms/scores/standings_window.h"

#include "db/sheets/score_export.h"
#include "forms/scores/score_files.h"
#include "forms/scores/score_printout.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/commands.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/window_placement.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/checklst.h>
#include <wx/choicdlg.h>
#include <wx/menu.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace
{
constexpr int kWatchRun = wxID_HIGHEST + 1;
}

void StandingsWindow::Present(AppContext& context, const GameType& ticked)
{
    std::vector<GameTable> tables;
    for (const GameType* game : context.Games())
    {
        std::vector<ScoreTable> played = context.Scores().Tables(game->id);
        std::erase_if(played, IsRound);
        std::ranges::sort(played, {},
                          [&](const ScoreTable& table) { return game->TitleOf(table).English(); });
        for (ScoreTable& table : played)
            tables.push_back({game, std::move(table)});
    }
    std::ranges::stable_partition(tables, [&](const GameTable& each) { return each.game == &ticked; });
    (new StandingsWindow(context, std::move(tables), ticked))->Show();
}

StandingsWindow::StandingsWindow(AppContext& context, std::vector<GameTable> tables, const GameType& ticked)
    : wxFrame(nullptr, wxID_ANY, _("Standings")), m_context(context), m_tables(std::move(tables))
{
    MakeControls();
    for (const GameTable& each : m_tables)
        m_ticks->Check(static_cast<unsigned>(m_ticks->Append(Worded(each.Title()))), each.game == &ticked);
    SetMenuBar(NewMenuBar());
    BindEvents();
    PlaceWindow(*this, context.GetSettings(), "standings", {940, 580});
    AddUp();
    m_list->SetFocus();
}

void StandingsWindow::MakeControls()
{
    auto* panel = new wxPanel(this);
    auto* left = new wxBoxSizer(wxVERTICAL);
    left->Add(new wxStaticText(panel, wxID_ANY, _("&Tables to add up:")), wxSizerFlags().Border(wxBOTTOM));
    m_ticks = new wxCheckListBox(panel, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(200, 100)), 0, nullptr,
                                 wxLB_HSCROLL);
    m_ticks->SetName("tables");
    left->Add(m_ticks, wxSizerFlags(1).Expand());
    m_withBots = new wxCheckBox(panel, wxID_ANY, _("&Include bots and programs"));
    left->Add(m_withBots, wxSizerFlags().Border(wxTOP));

    auto* right = new wxBoxSizer(wxVERTICAL);
    m_list = new ScoreList(panel);
    right->Add(m_list, wxSizerFlags(1).Expand());
    m_rule = new wxTextCtrl(panel, wxID_ANY, {}, wxDefaultPosition, {-1, 7 * GetCharHeight()},
                            wxTE_MULTILINE | wxTE_READONLY);
    m_rule->SetName("rule");
    SetSpokenName(*m_rule, _("How the points are given"));
    NameAfterLabels(*panel);
    right->Add(m_rule, wxSizerFlags().Expand().Border(wxTOP));

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(left, wxSizerFlags(3).Expand().DoubleBorder(wxRIGHT));
    row->Add(right, wxSizerFlags(5).Expand());
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(panel, wxID_PRINT, _("&Print...")), wxSizerFlags().Border(wxRIGHT));
    buttons->Add(new wxButton(panel, kWatchRun, _("&Watch a Run...")));
    buttons->AddStretchSpacer();
    buttons->Add(new wxButton(panel, wxID_CLOSE, _("&Close")));

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(row, wxSizerFlags(1).Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder());
    panel->SetSizer(column);
    FillWith(*this, panel);
}

wxMenuBar* StandingsWindow::NewMenuBar()
{
    auto* edit = new wxMenu;
    edit->Append(wxID_COPY, _("&Copy Rows\tCtrl+C"));
    edit->Append(wxID_REFRESH, _("Add &Up Again\tF5"));

    wxMenu* file = NewSheetFileMenu();
    file->AppendSeparator();
    file->Append(wxID_CLOSE, _("&Close\tCtrl+W"));

    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(edit, _("&Edit"));
    return bar;
}

void StandingsWindow::BindEvents()
{
    for (const int id : kPrintCommands)
        BindCommand(*this, id, [this, id] { Print(id); });
    BindCommand(*this, kExportId, [this] { Export(); });
    BindCommand(*this, wxID_COPY, [this] { m_list->CopyRows(); });
    BindCommand(*this, kWatchRun, [this] { Watch(); });
    m_list->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { Watch(); });

    const auto addUp = [this](wxCommandEvent&) { AddUp(); };
    Bind(wxEVT_MENU, addUp, wxID_REFRESH);
    Bind(wxEVT_CHECKLISTBOX, addUp);
    Bind(wxEVT_CHECKBOX, addUp);
    BindCommand(*this, wxID_CLOSE, [this] { Close(); });
}

std::vector<GameTable> StandingsWindow::TickedTables() const
{
    std::vector<GameTable> ticked;
    for (unsigned index = 0; index < m_tables.size(); ++index)
        if (m_ticks->IsChecked(index))
            ticked.push_back(m_tables[index]);
    return ticked;
}

/// A database that cannot be read leaves the list empty, with the reason under it.
void StandingsWindow::AddUp()
{
    const auto addUp = [&](const std::vector<GameTable>& tables) {
        m_standings = std::make_shared<StandingsSheet>(StandingsSheet::AddUp(
            m_context.Scores(), Verbatim(GetTitle().utf8_string()), tables, !m_withBots->IsChecked()));
        m_list->SetSheet(m_standings);
    };
    try
    {
        addUp(TickedTables());
        m_rule->ChangeValue(Worded(Joined(m_standings->Notes(), "\n")));
    }
    catch (const StoreError& error)
    {
        addUp({});
        m_rule->ChangeValue(Worded(error.Cause()));
    }
}

void StandingsWindow::Print(int command)
{
    RunPrintCommand(command, this, m_context, [this] {
        return std::make_unique<ScorePrintout>(GetTitle(), *m_standings, m_context.PageSetup());
    });
}

void StandingsWindow::Export()
{
    AskAndExportCsv(this, m_standings->Title().English(),
                    [this](const CsvStyle& style) { return SheetCsv(*m_standings, style); });
}

void StandingsWindow::Watch()
{
    const long selected = m_list->GetFirstSelected();
    if (selected < 0)
        throw InputError(Message("select a player first"));
    const StandingsSheet::Entry player = m_standings->Row(static_cast<std::size_t>(selected));

    std::vector<ScoreRow> runs;
    wxArrayString labels;
    for (const GameTable& each : TickedTables())
        for (const ScoreRow& run : m_context.Scores().List({.game = each.game->id,
                                   .table = each.table.id,
                                   .limit = std::nullopt,
                                   .nameKey = player.nameKey,
                                   .peopleOnly = !m_withBots->IsChecked()}))
        {
            runs.push_back(run);
            labels.push_back(
                Worded(Joined({each.Title(), HeadlineText(each.game->scores, run.values)}, " — ")) +
                (run.isUnproven ? " " + _("(unproven)") : wxString()));
        }

    const int index = wxGetSingleChoiceIndex(
        wxString::Format(_("The runs of %s, each table's best first:"), ToWx(player.name)), _("Watch a Run"),
        labels, this);
    if (index >= 0)
        WatchReplay(this, m_context, ReplayOfRow(m_context, runs[static_cast<std::size_t>(index)]));
}
