#include "forms/scores/score_commands.h"

#include "db/exchange/merge.h"
#include "db/sheets/score_export.h"
#include "forms/scores/score_files.h"
#include "forms/scores/score_printout.h"
#include "forms/scores/standings_window.h"
#include "forms/widgets/commands.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/waiting.h"
#include "games/core/support/files.h"

#include <wx/menu.h>

namespace
{
enum
{
    kBackUp = ScoreCommands::kStandings + 1,
    kMergeFiles,
    kMergeFolder,
    kFirstSort,
    kLastSort = kFirstSort + 16
};

FileKind BackupKind()
{
    return {_("Formcade backups"), {kBackupExtension}};
}
}

ScoreCommands::ScoreCommands(wxFrame& window, ScoreBrowser& browser, AppContext& context)
    : m_window(window), m_browser(browser), m_list(browser.List()), m_context(context)
{
    window.SetMenuBar(NewMenuBar());
    m_list.Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent& event) { OnWatch(event); });
    window.Bind(wxEVT_MENU, &ScoreCommands::OnSort, this, kFirstSort, kLastSort);
    for (const auto& type : {wxEVT_MENU, wxEVT_BUTTON})
    {
        window.Bind(type, &ScoreCommands::OnPrint, this, wxID_PRINT);
        window.Bind(type, &ScoreCommands::OnWatch, this, kWatch);
        window.Bind(type, &ScoreCommands::OnStandings, this, kStandings);
    }
    window.Bind(wxEVT_MENU, &ScoreCommands::OnPrint, this, wxID_PREVIEW);
    window.Bind(wxEVT_MENU, &ScoreCommands::OnPrint, this, wxID_PAGE_SETUP);
    window.Bind(wxEVT_MENU, &ScoreCommands::OnExport, this, kExportId);
    window.Bind(wxEVT_MENU, &ScoreCommands::OnBackUp, this, kBackUp);
    window.Bind(wxEVT_MENU, &ScoreCommands::OnMerge, this, kMergeFiles, kMergeFolder);
    window.Bind(wxEVT_MENU, &ScoreCommands::OnCopy, this, wxID_COPY);
    BindCommand(window, wxID_SELECTALL, [this] { m_list.SelectAll(true); });
    window.Bind(wxEVT_MENU, &ScoreCommands::OnDelete, this, wxID_DELETE);
    window.Bind(wxEVT_MENU, &ScoreCommands::OnClear, this, wxID_CLEAR);
    window.Bind(wxEVT_MENU, &ScoreCommands::OnSaveReplay, this, wxID_SAVEAS);
    window.Bind(wxEVT_MENU, &ScoreCommands::OnOpenReplay, this, wxID_OPEN);
}

wxMenuBar* ScoreCommands::NewMenuBar()
{
    wxMenu* file = NewSheetFileMenu();
    file->Append(kBackUp, _("&Back Up All Scores..."));
    file->Append(kMergeFiles, _("&Merge Files..."));
    file->Append(kMergeFolder, _("Merge a &Folder..."));
    file->Append(kStandings, _("&Standings"));
    file->AppendSeparator();
    file->Append(wxID_CLOSE, _("&Close\tCtrl+W"));

    auto* edit = new wxMenu;
    edit->Append(wxID_COPY, _("&Copy Rows\tCtrl+C"));
    edit->Append(wxID_SELECTALL, _("Select &All\tCtrl+A"));
    edit->AppendSeparator();
    edit->Append(wxID_DELETE, _("&Delete Rows...\tDel"));
    edit->Append(wxID_CLEAR, _("C&lear Table..."));

    auto* replay = new wxMenu;
    replay->Append(kWatch, _("&Watch\tCtrl+R"));
    replay->Append(wxID_SAVEAS, _("&Save as File...\tCtrl+S"));
    replay->Append(wxID_OPEN, _("&Open a File...\tCtrl+O"));

    m_sortMenu = new wxMenu;
    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(edit, _("&Edit"));
    bar->Append(m_sortMenu, _("&Sort"));
    bar->Append(replay, _("&Replay"));
    return bar;
}

void ScoreCommands::FillSortMenu()
{
    while (m_sortMenu->GetMenuItemCount() > 0)
        m_sortMenu->Destroy(m_sortMenu->FindItemByPosition(0));
    for (std::size_t column = 0; column < Scores().ColumnCount(); ++column)
        m_sortMenu->Append(kFirstSort + static_cast<int>(column),
                           wxString::Format(_("&%zu By %s"), column + 1, Worded(Scores().Heading(column))));
}

void ScoreCommands::OnSort(wxCommandEvent& event)
{
    m_list.SortBy(static_cast<std::size_t>(event.GetId() - kFirstSort));
}

void ScoreCommands::OnPrint(wxCommandEvent& event)
{
    RunPrintCommand(event.GetId(), &m_window, m_context, [this] {
        return std::make_unique<ScorePrintout>(
            wxString::Format(_("High Scores - %s"), Worded(Scores().Title())), Scores(),
            m_context.PageSetup());
    });
}

void ScoreCommands::OnExport(wxCommandEvent& /*event*/)
{
    AskAndExportCsv(&m_window, Scores().GetGame().id + "-scores", [this](const CsvStyle& style) {
        return ScoresCsv({&Scores(), 1}, style);
    });
}

void ScoreCommands::OnCopy(wxCommandEvent& /*event*/)
{
    m_list.CopyRows();
}

void ScoreCommands::OnDelete(wxCommandEvent& /*event*/)
{
    std::vector<ScoreRow> rows;
    for (const std::size_t row : m_list.SelectedRows())
        rows.push_back(Scores().Row(row));
    if (rows.empty())
        throw InputError(Message("select the rows to delete first"));
    const wxString question =
        rows.size() == 1
            ? wxString::Format(_("Delete this row of %s?"), ToWx(rows.front().name))
            : Worded(Message(Plural("Delete this %s row?", "Delete these %s rows?"), rows.size()));
    if (!Confirm(&m_window, question + " " + _("This cannot be undone."), _("&Delete")))
        return;
    WithRetry(&m_window, _("Nothing has been deleted."),
              [&] { m_context.Scores().Delete(rows, m_browser.Query()); });
    m_browser.LoadRows();
}

void ScoreCommands::OnClear(wxCommandEvent& /*event*/)
{
    const wxString question =
        wxString::Format(_("Delete every player's scores in %s?"), Worded(Scores().Title()));
    if (!Confirm(&m_window, question + " " + _("This cannot be undone."), _("C&lear")))
        return;
    WithRetry(&m_window, _("Nothing has been deleted."),
              [&] { m_context.Scores().Clear(Scores().GetGame().id, Scores().Table().id); });
    m_browser.LoadPlayers();
}

void ScoreCommands::OnBackUp(wxCommandEvent& /*event*/)
{
    const auto file = AskFileToSave(&m_window, _("Back Up All Scores"), BackupKind(), "formcade-scores");
    if (file && WithRetry(&m_window, _("The backup has not been made."),
                          [&] { RunAside(&m_window, [&] { m_context.GetDatabase().BackUpTo(*file); }); }))
        ShowInformation(&m_window, _("Backup Made"),
                        _("On another PC, choose File > Merge Files to add these scores to its own."));
    m_context.ShowNotices(&m_window);
}

void ScoreCommands::OnMerge(wxCommandEvent& event)
{
    if (AskAndMerge(&m_window, m_context,
                    event.GetId() == kMergeFolder ? MergeSource::Folder : MergeSource::Files))
        m_browser.LoadTables(std::nullopt);
}

void ScoreCommands::OnStandings(wxCommandEvent& /*event*/)
{
    StandingsWindow::Present(m_context, Scores().GetGame());
}

std::string ScoreCommands::SelectedReplay() const
{
    const long row = m_list.GetFirstSelected();
    if (row < 0)
        throw InputError(Message("select a row first"));
    return ReplayOfRow(m_context, Scores().Row(static_cast<std::size_t>(row)));
}

void ScoreCommands::OnWatch(wxCommandEvent& /*event*/)
{
    WatchReplay(&m_window, m_context, SelectedReplay());
}

void ScoreCommands::OnSaveReplay(wxCommandEvent& /*event*/)
{
    const std::string replay = SelectedReplay();
    if (const auto file =
            AskFileToSave(&m_window, _("Save Replay"), ReplayKind(), ToWx(Scores().GetGame().id)))
        WithRetry(&m_window, _("The replay has not been saved."), [&] { WriteFile(*file, replay); });
}

void ScoreCommands::OnOpenReplay(wxCommandEvent& /*event*/)
{
    AskAndWatchReplay(&m_window, m_context);
}
