#include "forms/contest/contest_standings_window.h"

#include "db/contests/findings.h"
#include "db/contests/standings_export.h"
#include "forms/contest/collect_command.h"
#include "forms/contest/correction_dialogs.h"
#include "forms/contest/projector.h"
#include "forms/game_form/help_window.h"
#include "forms/scores/score_files.h"
#include "forms/scores/score_list.h"
#include "forms/scores/score_printout.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/commands.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/open_windows.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/window_placement.h"

#include <wx/button.h>
#include <wx/listbox.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace
{
enum
{
    kRenameId = wxID_HIGHEST + 1,
    kJoinId,
    kSplitId,
    kLeaveOutId,
    kRunsId,
    kDropRoundId,
    kClosingId,
    kUndoId,
    kProjectId
};
}

/// It comes before the window does. A wait over a window that is only just opening would take the keys from
/// it.
ContestStandingsWindow::Tally ContestStandingsWindow::AddUp(wxWindow* parent, AppContext& context,
                                                            const std::string& id)
{
    return RunAside(parent, [&] {
        Tally tally{LoadStandings(context.GetDatabase(), context.Games(), id)};
        tally.findings = FindingsIn(tally.standings, context.GetDatabase());
        return tally;
    });
}

void ContestStandingsWindow::Present(wxWindow* opener, AppContext& context, const std::string& id)
{
    Tally tally = AddUp(opener, context, id);
    const std::vector<ContestStandingsWindow*> open = OpenWindows<ContestStandingsWindow>();
    const auto found = std::ranges::find(open, id, &ContestStandingsWindow::m_id);
    ContestStandingsWindow* window = found == open.end() ? new ContestStandingsWindow(context, id) : *found;
    window->Fill(std::move(tally));
    BringForward(*window);
    if (window->m_list->SelectedRows().empty())
        window->m_list->SelectWhere([](std::size_t) { return true; });
    window->m_list->SetFocus();
}

void ContestStandingsWindow::ReloadAll()
{
    for (ContestStandingsWindow* window : OpenWindows<ContestStandingsWindow>())
        if (HasStandings(window->m_context.GetDatabase(), window->m_id))
            window->Reload();
        else
            window->Close();
}

ContestStandingsWindow::ContestStandingsWindow(AppContext& context, std::string id)
    : wxFrame(nullptr, wxID_ANY, _("Standings")), m_context(context), m_id(std::move(id))
{
    MakeControls();
    SetMenuBar(NewMenuBar());
    BindEvents();
    PlaceWindow(*this, context.GetSettings(), "contest_standings", {1100, 700});
}

void ContestStandingsWindow::MakeControls()
{
    auto* panel = new wxPanel(this);
    const auto addButton = [panel](wxSizer* row, int id, const wxString& label) {
        row->Add(new wxButton(panel, id, label), wxSizerFlags().Border(wxRIGHT));
    };
    m_list = new ScoreList(panel);
    auto* ofRow = new wxBoxSizer(wxHORIZONTAL);
    for (const auto& [id, label] : {std::pair(kRunsId, _("Runs...")),
                                    {kRenameId, _("Rename...")},
                                    {kJoinId, _("Join With...")},
                                    {kSplitId, _("Split...")},
                                    {kLeaveOutId, _("Leave Out")}})
        addButton(ofRow, id, label);
    ofRow->AddStretchSpacer();
    addButton(ofRow, kClosingId, _("Close the Contest..."));
    addButton(ofRow, kProjectId, _("Full Screen"));
    ofRow->Add(new wxButton(panel, wxID_PRINT, _("&Print...")));

    const wxSize pane(-1, 8 * GetCharHeight());
    auto* left = new wxBoxSizer(wxVERTICAL);
    left->Add(new wxStaticText(panel, wxID_ANY, _("&Needs a look:")), wxSizerFlags().Border(wxBOTTOM));
    m_findings = new wxTextCtrl(panel, wxID_ANY, {}, wxDefaultPosition, pane, wxTE_MULTILINE | wxTE_READONLY,
                                wxDefaultValidator, "findings");
    left->Add(m_findings, wxSizerFlags(1).Expand());
    auto* right = new wxBoxSizer(wxVERTICAL);
    right->Add(new wxStaticText(panel, wxID_ANY, _("&Your corrections:")), wxSizerFlags().Border(wxBOTTOM));
    m_corrections = new wxListBox(panel, wxID_ANY, wxDefaultPosition, {1, 4 * GetCharHeight()}, 0, nullptr,
                                  wxLB_HSCROLL, wxDefaultValidator, "corrections");
    right->Add(m_corrections, wxSizerFlags(1).Expand());
    auto* ofAll = new wxBoxSizer(wxHORIZONTAL);
    addButton(ofAll, kUndoId, _("&Undo"));
    addButton(ofAll, kDropRoundId, _("A Round Does Not Count..."));
    right->Add(ofAll, wxSizerFlags().Border(wxTOP));
    auto* panes = new wxBoxSizer(wxHORIZONTAL);
    panes->Add(left, wxSizerFlags(3).Expand().DoubleBorder(wxRIGHT));
    panes->Add(right, wxSizerFlags(2).Expand());

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_list, wxSizerFlags(1).Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
    column->Add(ofRow, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
    column->Add(panes, wxSizerFlags().Expand().DoubleBorder());
    panel->SetSizer(column);
    NameAfterLabels(*panel);
    FillWith(*this, panel);
}

wxMenu* ContestStandingsWindow::NewRowMenu()
{
    auto* menu = new wxMenu;
    menu->Append(kRunsId, _("&Watch a Run..."));
    menu->Append(kRenameId, _("&Rename...\tF2"));
    menu->Append(kJoinId, _("&Join With..."));
    menu->Append(kSplitId, _("&Split..."));
    menu->Append(kLeaveOutId, _("&Leave Out"));
    return menu;
}

wxMenuBar* ContestStandingsWindow::NewMenuBar()
{
    wxMenu* file = NewSheetFileMenu();
    file->Append(kProjectId, _("&Full Screen\tF11"));
    file->AppendSeparator();
    file->Append(wxID_CLOSE, _("&Close\tCtrl+W"));

    wxMenu* edit = NewRowMenu();
    edit->AppendSeparator();
    edit->Append(kDropRoundId, _("A Round &Does Not Count..."));
    edit->Append(kClosingId, _("Close the C&ontest..."));
    edit->Append(kUndoId, _("U&ndo\tCtrl+Z"));
    edit->AppendSeparator();
    edit->Append(wxID_COPY, _("&Copy Rows\tCtrl+C"));
    edit->Append(wxID_REFRESH, _("Add &Up Again\tF5"));

    auto* help = new wxMenu;
    help->Append(wxID_HELP, _("&Contests\tF1"));

    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(edit, _("&Edit"));
    bar->Append(help, _("&Help"));
    return bar;
}

void ContestStandingsWindow::BindEvents()
{
    BindCommand(*this, kRenameId, [this] { Correct(AskRename(this, m_standings, SelectedPupil())); });
    BindCommand(*this, kJoinId, [this] { Correct(AskJoin(this, m_standings, SelectedPupil())); });
    BindCommand(*this, kSplitId, [this] { Correct(AskSplit(this, m_standings, SelectedPupil())); });
    BindCommand(*this, kLeaveOutId, [this] {
        Correct(Correction{Correction::Kind::LeaveOut, SelectedPupil().Text()});
    });
    BindCommand(*this, kRunsId, [this] { OnRuns(); });
    BindCommand(*this, kDropRoundId, [this] { OnDropRound(); });
    BindCommand(*this, kClosingId, [this] { OnClosing(); });
    BindCommand(*this, kUndoId, [this] { OnUndo(); });
    BindCommand(*this, kProjectId, [this] { OnProject(); });
    BindCommand(*this, kExportId, [this] { OnExport(); });
    for (const int id : kPrintCommands)
        BindCommand(*this, id, [this, id] { OnPrint(id); });
    BindCommand(*this, wxID_REFRESH, [this] { Reload(); });
    BindCommand(*this, wxID_COPY, [this] { m_list->CopyRows(); });
    BindCommand(*this, wxID_CLOSE, [this] { Close(); });
    BindCommand(*this, wxID_HELP,
                [this] { ShowHelpPages(this, m_context, _("Help on Contests"), {"contests"}); });
    m_list->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { OnRuns(); });
    m_list->Bind(wxEVT_CONTEXT_MENU,
                 [this](wxContextMenuEvent&) { PopupMenu(std::unique_ptr<wxMenu>(NewRowMenu()).get()); });
}

void ContestStandingsWindow::Fill(Tally tally)
{
    const std::vector<std::size_t> selected = m_list->SelectedRows();
    const Message name =
        selected.empty() ? Message() : m_list->GetSheet().Text(selected.front(), Sheet::kNameColumn);
    m_standings = std::move(tally.standings);
    const auto sheet = std::make_shared<Sheet>(SheetToRead(m_standings, Headings::Words));
    SetTitle(Worded(sheet->Title()));
    m_list->SetSheet(sheet);
    wxListItem total;
    total.SetAlign(wxLIST_FORMAT_CENTRE);  // flush right, it would run into the first round's points
    m_list->SetColumn(Sheet::kNameColumn + 1, total);
    m_list->SelectWhere([&](std::size_t row) { return sheet->Text(row, Sheet::kNameColumn) == name; });
    if (const Message missing = NotHandedIn(m_standings); !missing.IsEmpty())
        tally.findings.push_back(missing);
    m_findings->ChangeValue(tally.findings.empty() ? _("Nothing.") : Worded(Joined(tally.findings, "\n")));
    ListCorrections();
}

/// The latest comes first, so that Undo takes that unless another is selected.
void ContestStandingsWindow::ListCorrections()
{
    std::map<std::pair<UnixTime, std::string>, wxString, std::greater<>> latestFirst;
    for (const Week& week : m_standings.weeks)
        for (const Correction& correction : week.corrections)
        {
            const auto [place, isNew] =
                latestFirst.try_emplace({correction.madeAt, correction.uid}, Worded(correction.Text()));
            if (m_standings.season)
                place->second =
                    Worded(correction.Text()) + (isNew ? " (" + ToWx(week.contest.label) + ")" : wxString());
        }
    m_corrections->Clear();
    m_correctionUids.clear();
    for (const auto& [order, text] : latestFirst)
    {
        m_corrections->Append(text);
        m_correctionUids.push_back(order.second);
    }
    if (!latestFirst.empty())
        m_corrections->SetSelection(0);
}

PlayerName ContestStandingsWindow::SelectedPupil() const
{
    const std::vector<std::size_t> rows = m_list->SelectedRows();
    if (rows.size() != 1)
        throw InputError(Message("select one pupil first"));
    return m_standings.rows.at(m_list->GetSheet().IndexOf(rows.front())).name;
}

void ContestStandingsWindow::Correct(const std::optional<Correction>& correction)
{
    if (!correction)
        return;
    CorrectionStore(m_context.GetDatabase()).Add(*correction, m_standings.ContestIds());
    ReloadAll();
}

void ContestStandingsWindow::OnRuns()
{
    Correct(ShowRuns(this, m_context, m_standings, SelectedPupil()));
}

void ContestStandingsWindow::OnDropRound()
{
    if (const auto drop = AskRoundToDrop(this, m_standings))
    {
        CorrectionStore(m_context.GetDatabase()).Add(drop->first, {drop->second});
        ReloadAll();
    }
}

void ContestStandingsWindow::OnClosing()
{
    const std::vector<Contest> contests = m_standings.ContestsToClose();
    CollectWhatIsThere(this, m_context, contests);  // a file that is waiting must not be late
    ReloadAll();
    std::vector<std::string> ids(contests.size());
    std::ranges::transform(contests, ids.begin(), &Contest::id);
    if (Confirm(this,
                wxString::Format(_("Close %s? The scores that you have collected so far count. Those that "
                                   "come later do not, until you close it again or undo this."),
                                 ToWx(m_standings.Name())),
                _("C&lose It")))
    {
        CorrectionStore(m_context.GetDatabase()).Add(Closing(m_context.GetDatabase(), ids), ids);
        ReloadAll();
    }
}

void ContestStandingsWindow::OnUndo()
{
    if (m_corrections->GetSelection() == wxNOT_FOUND)
        throw InputError(Message("there is no correction to undo"));
    Correct(Correction{Correction::Kind::Undo,
                       m_correctionUids.at(static_cast<std::size_t>(m_corrections->GetSelection()))});
}

bool ContestStandingsWindow::ConfirmNames()
{
    return NamesOffTheList(m_standings).empty() ||
           Confirm(this, _("Some names here are not on the class list. Have you read them?"), _("Go On"));
}

void ContestStandingsWindow::OnProject()
{
    if (ConfirmNames())
        new Projector(this, m_standings);
}

void ContestStandingsWindow::OnExport()
{
    AskAndExportCsv(this, GetTitle().utf8_string(), [this](const CsvStyle& style) {
        return SheetCsv(SheetToCompute(m_standings, Headings::Words), style);
    });
}

void ContestStandingsWindow::OnPrint(int command)
{
    if (command == wxID_PRINT && !ConfirmNames())
        return;
    RunPrintCommand(command, this, m_context, [this] {
        return std::make_unique<ScorePrintout>(GetTitle(), m_list->GetSheet(), m_context.PageSetup());
    });
}
