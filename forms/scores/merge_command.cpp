#include "forms/scores/merge_command.h"

#include "forms/scores/score_files.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/wx_text.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace
{
std::vector<MergeReport> MergeWithProgress(wxWindow* parent, AppContext& context,
                                           const std::vector<std::filesystem::path>& files,
                                           MergeExtras extras)
{
    std::atomic<std::size_t> done = 0;
    std::atomic<std::int64_t> checked = 0;
    std::atomic<bool> isWanted = true;
    const auto watch = [&](const MergeProgress& progress) {
        done = progress.done.size();
        checked = progress.checkedScores;
        return isWanted.load();
    };
    const auto text = [&] {
        return wxString::Format(_("Files merged: %zu of %zu. Replays checked: %s."), done.load(),
                                files.size(), NumberText(checked));
    };
    return RunAside(parent,
                    [&] { return MergeFiles(context.GetDatabase(), context.Games(), files, watch, extras); },
                    {_("Merging"), text, [&] { isWanted = false; }});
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

/// A line for each. The files that need attention come first.
std::vector<Message> FileLines(std::vector<MergeReport> reports)
{
    std::ranges::sort(reports, {}, [](const MergeReport& report) {
        return std::tuple(report.IsComplete(), report.unproven == 0, report.file);
    });
    const bool haveOneFolder = std::ranges::all_of(reports, [&](const MergeReport& report) {
        return report.file.parent_path() == reports.front().file.parent_path();
    });
    std::vector<Message> lines(reports.size());
    std::ranges::transform(reports, lines.begin(), [&](const MergeReport& report) {
        return Joined(
            {Verbatim(PathToUtf8(haveOneFolder ? report.file.filename() : report.file)), report.Text()},
            ": ");
    });
    return lines;
}

/// Returns what more the user wants merged, if anything.
std::optional<MergeExtras> ShowReports(wxWindow* parent, const std::vector<MergeReport>& reports,
                                       const wxString& text, const MergeStyle& style)
{
    wxDialog dialog(parent, wxID_ANY, style.title, wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* summary = new wxStaticText(&dialog, wxID_ANY, SummaryOf(reports));
    summary->SetName("summary");
    auto* details = new wxTextCtrl(&dialog, wxID_ANY, text, wxDefaultPosition,
                                   dialog.FromDIP(wxSize(480, 200)), wxTE_MULTILINE | wxTE_READONLY);
    details->SetName("report");

    SetSpokenName(*details, style.title);

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    if (std::ranges::any_of(reports, &MergeReport::deleted))
        buttons->Add(new wxButton(&dialog, wxID_UNDELETE, _("&Bring the Deleted Scores Back")),
                     wxSizerFlags().Border(wxRIGHT));
    if (style.offersCorrections && std::ranges::any_of(reports, &MergeReport::corrections))
        buttons->Add(new wxButton(&dialog, wxID_APPLY, _("&Take the Corrections and Seasons")));
    buttons->AddStretchSpacer();
    auto* done = new wxButton(&dialog, wxID_OK);
    buttons->Add(done);
    dialog.Bind(wxEVT_BUTTON, [&](wxCommandEvent& event) { dialog.EndModal(event.GetId()); });

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(summary, wxSizerFlags().DoubleBorder());
    column->Add(details, wxSizerFlags(1).Expand().DoubleBorder(wxLEFT | wxRIGHT));
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder());
    dialog.SetSizerAndFit(column);
    dialog.SetSize(dialog.FromDIP(wxSize(780, 480)));
    dialog.CentreOnParent();
    done->SetDefault();
    done->SetFocus();
    const int answer = dialog.ShowModal();
    if (answer != wxID_UNDELETE && answer != wxID_APPLY)
        return std::nullopt;
    return MergeExtras{.restoresDeleted = answer == wxID_UNDELETE, .takesCorrections = answer == wxID_APPLY};
}

void Merge(wxWindow* parent, AppContext& context, const std::vector<std::filesystem::path>& paths)
{
    MergeAndReport(parent, context, paths, {.title = _("Merge Report"), .describe = FileLines});
}
}

void MergeAndReport(wxWindow* parent, AppContext& context, const std::vector<std::filesystem::path>& paths,
                    const MergeStyle& style)
{
    std::atomic<bool> isStopped = false;
    const MergeFileList found =
        RunAside(parent, [&] { return FindFilesToMerge(paths, [&] { return isStopped.load(); }); },
                 {.onCancel = [&] { isStopped = true; }});
    const PlayerName player = context.Player().Name();
    for (std::optional extras = MergeExtras(); extras && !isStopped;)
    {
        std::vector<MergeReport> reports;
        const bool isDone = WithRetry(parent, _("Not every file has been merged."), [&] {
            reports = MergeWithProgress(parent, context, found.files, *extras);
        });
        RunAside(parent, [&] { JudgeStars(context.GetDatabase(), player, context.Games()); });
        if (!isDone)
            return;
        std::vector<Message> lines = RunAside(parent, [&] { return style.describe(reports); });
        if (found.passedOver > 0)
            lines.push_back(found.PassedOverText());
        extras = ShowReports(parent, reports, Worded(Joined(lines, "\n")), style);
    }
}

bool AskAndMerge(wxWindow* parent, AppContext& context, MergeSource source)
{
    const std::vector<std::filesystem::path> paths =
        source == MergeSource::Folder
            ? AskFolder(parent, _("Merge a Folder"))
            : AskFilesToOpen(parent, _("Merge Files"),
                             {_("Formcade results and backups"), {kResultsExtension, kBackupExtension}});
    if (!paths.empty())
        Merge(parent, context, paths);
    return !paths.empty();
}

bool OfferToMerge(wxWindow* parent, AppContext& context, const std::filesystem::path& file)
{
    if (!Confirm(parent,
                 wxString::Format(_("%s holds scores. Add them to those on this PC?"),
                                  ToWx(PathToUtf8(file.filename()))),
                 _("&Merge")))
        return false;
    Merge(parent, context, {file});
    return true;
}
