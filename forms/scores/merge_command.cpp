// Merging from a window: the choice of files, the progress, and the report.
#include "db/exchange/merge.h"
#include "forms/scores/score_files.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/wx_text.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <wx/button.h>
#include <wx/progdlg.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace
{
std::vector<MergeReport> MergeWithProgress(wxWindow* parent, AppContext& context,
                                           const std::vector<std::filesystem::path>& paths)
{
    constexpr std::size_t range = 1000;
    const auto text = [](std::size_t done, std::size_t files, std::int64_t scores) {
        return wxString::Format(_("Files merged: %zu of %zu. Replays checked: %s."), done, files,
                                NumberText(scores));
    };
    wxGenericProgressDialog dialog(_("Merging"), text(0, paths.size(), 0) + wxString(' ', 16), range, parent,
                                   wxPD_APP_MODAL | wxPD_AUTO_HIDE | wxPD_CAN_ABORT);
    return MergeFiles(context.GetDatabase(), context.Games(), paths, [&](const MergeProgress& progress) {
        return dialog.Update(static_cast<int>(range * progress.done.size() / progress.files),
                             text(progress.done.size(), progress.files, progress.checkedScores));
    });
}

wxString SummaryOf(const std::vector<MergeReport>& reports)
{
    int added = 0;
    int unproven = 0;
    int refused = 0;
    for (const MergeReport& report : reports)
    {
        added += report.added;
        unproven += report.unproven;
        refused += report.refusal ? 1 : 0;
    }
    wxString text =
        wxString::Format(_("Scores added: %d. Files refused: %d of %zu."), added, refused, reports.size());
    if (unproven > 0)
        text +=
            "\n" + wxString::Format(_("Unproven by a replay, and so left out of standings: %d."), unproven);
    return text;
}

/// The files that need attention come first.
void ShowReports(wxWindow* parent, std::vector<MergeReport> reports)
{
    std::ranges::sort(reports, {}, [](const MergeReport& report) {
        return std::tuple(!report.refusal, report.unproven == 0, report.file);
    });
    const bool haveOneFolder = std::ranges::all_of(reports, [&](const MergeReport& report) {
        return report.file.parent_path() == reports.front().file.parent_path();
    });
    std::vector<std::string> lines(reports.size());
    std::ranges::transform(reports, lines.begin(), [&](const MergeReport& report) {
        return PathToUtf8(haveOneFolder ? report.file.filename() : report.file) + ": " +
               report.Text().In(PlayersLanguage());
    });

    wxDialog dialog(parent, wxID_ANY, _("Merge Report"), wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* summary = new wxStaticText(&dialog, wxID_ANY, SummaryOf(reports));
    summary->SetName("summary");
    auto* details = new wxTextCtrl(&dialog, wxID_ANY, ToWx(Join(lines, "\n")), wxDefaultPosition,
                                   dialog.FromDIP(wxSize(560, 240)), wxTE_MULTILINE | wxTE_READONLY);
    details->SetName("report");
    SetSpokenName(*details, _("Merge Report"));

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(summary, wxSizerFlags().DoubleBorder());
    column->Add(details, wxSizerFlags(1).Expand().DoubleBorder(wxLEFT | wxRIGHT));
    column->Add(dialog.CreateButtonSizer(wxOK), wxSizerFlags().Expand().DoubleBorder());
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();
    dialog.FindWindow(wxID_OK)->SetFocus();
    dialog.ShowModal();
}
}

bool AskAndMerge(wxWindow* parent, AppContext& context, MergeSource source)
{
    const std::vector<std::filesystem::path> paths =
        source == MergeSource::Folder
            ? AskFolder(parent, _("Merge a Folder"))
            : AskFilesToOpen(parent, _("Merge Files"),
                             {_("Formcade results and backups"), {kResultsExtension, kBackupExtension}});
    if (paths.empty())
        return false;

    std::vector<MergeReport> reports;
    if (WithRetry(parent, _("Not every file has been merged."),
                  [&] { reports = MergeWithProgress(parent, context, paths); }))
        ShowReports(parent, std::move(reports));
    context.JudgeStars();
    return true;
}
