// ScoreWindow: the commands of its menus.
#include "db/score_export.h"
#include "forms/common/form_type.h"
#include "forms/common/messages.h"
#include "forms/scores/score_printout.h"
#include "forms/scores/score_window.h"
#include "games/core/files.h"

namespace
{
FileKind BackupKind()
{
    return {_("Formcade backups"), "db"};
}
}

void ScoreWindow::OnPrint(wxCommandEvent& event)
{
    RunPrintCommand(event.GetId(), this, m_context, [this] {
        return std::make_unique<ScorePrintout>(m_list->Sheet(), m_context.PageSetup());
    });
}

void ScoreWindow::OnExport(wxCommandEvent& /*event*/)
{
    if (const auto file = AskFileToSave(this, _("Export to CSV"), {_("CSV files"), "csv"},
                                        ToWx(ChosenGame().id) + "-scores"))
        WriteFile(*file, ScoresCsv({&m_list->Sheet(), 1}));
}

void ScoreWindow::OnCopy(wxCommandEvent& /*event*/)
{
    if (m_list->GetSelectedItemCount() == 0)
        m_list->SelectAll(true);
    CopyToClipboard(ToWx(ScoresForClipboard(m_list->Sheet(), m_list->SelectedRows())));
}

void ScoreWindow::OnDelete(wxCommandEvent& /*event*/)
{
    std::vector<ScoreRow> rows;
    for (const std::size_t row : m_list->SelectedRows())
        rows.push_back(m_list->Sheet().Row(row));
    if (rows.empty())
        throw InputError("select the rows to delete first");
    const wxString question = rows.size() == 1
                                  ? wxString::Format(_("Delete this row of %s?"), ToWx(rows.front().name))
                                  : wxString::Format(_("Delete these %zu rows?"), rows.size());
    if (!Confirm(this, question + " " + _("This cannot be undone."), _("&Delete")))
        return;
    WithRetry(this, _("Nothing has been deleted."),
              [&] { m_context.Scores().Delete(rows, ChosenGame().scores.countsWins); });
    LoadRows();
}

void ScoreWindow::OnClear(wxCommandEvent& /*event*/)
{
    const wxString question =
        wxString::Format(_("Delete every player's scores in %s?"), ToWx(m_list->Sheet().Title()));
    if (!Confirm(this, question + " " + _("This cannot be undone."), _("C&lear")))
        return;
    WithRetry(this, _("Nothing has been deleted."),
              [&] { m_context.Scores().Clear(ChosenGame().id, ChosenTable().key); });
    LoadPlayers();
}

void ScoreWindow::OnBackUp(wxCommandEvent& /*event*/)
{
    const auto file = AskFileToSave(this, _("Back Up All Scores"), BackupKind(), "formcade-scores");
    if (file &&
        WithRetry(this, _("The backup has not been made."), [&] { m_context.GetDatabase().BackUpTo(*file); }))
        ShowInformation(this, _("Backup Made"),
                        _("On another PC, choose File > Merge a Backup to add these scores to its own."));
    m_context.ShowNotices(this);
}

void ScoreWindow::OnMerge(wxCommandEvent& /*event*/)
{
    const auto file = AskFileToOpen(this, _("Merge a Backup"), BackupKind());
    int added = 0;
    if (!file ||
        !WithRetry(this, _("Nothing has been merged."), [&] { added = m_context.Scores().Merge(*file); }))
        return;
    LoadTables(std::nullopt);
    ShowInformation(
        this, _("Backup Merged"),
        wxString::Format(_("Scores added: %d. Those that were here already were skipped."), added));
}

std::string ScoreWindow::SelectedReplay() const
{
    const long row = m_list->GetFirstSelected();
    if (row < 0)
        throw InputError("select a row first");
    if (auto replay = m_context.Scores().ReplayOf(m_list->Sheet().Row(static_cast<std::size_t>(row)).id))
        return std::move(*replay);
    throw InputError("that score has no replay");
}

void ScoreWindow::OnWatch(wxCommandEvent& /*event*/)
{
    WatchReplay(m_context, SelectedReplay());
}

void ScoreWindow::OnSaveReplay(wxCommandEvent& /*event*/)
{
    const std::string replay = SelectedReplay();
    if (const auto file = AskFileToSave(this, _("Save Replay"), ReplayKind(), ToWx(ChosenGame().id)))
        WriteFile(*file, replay);
}

void ScoreWindow::OnOpenReplay(wxCommandEvent& /*event*/)
{
    AskAndWatchReplay(this, m_context);
}
