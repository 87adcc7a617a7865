#include "forms/contest/collect_command.h"

#include "db/contests/collection_report.h"
#include "forms/play/contest_places.h"
#include "forms/scores/merge_command.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/waiting.h"

namespace
{
bool IsThere(wxWindow* parent, const std::filesystem::path& folder)
{
    return RunAside(parent, [&] {  // a network's folder may take long to answer
        std::error_code ignored;
        return std::filesystem::is_directory(folder, ignored);
    });
}
}

void CollectWhatIsThere(wxWindow* parent, AppContext& context, const std::vector<Contest>& contests)
{
    std::map<std::filesystem::path, const Contest*> latestIn;
    for (const Contest& contest : contests)
        latestIn[ContestPlaces(context.GetSettings(), contest.id).Folder()] = &contest;
    for (const auto& [folder, contest] : latestIn)
        if (IsThere(parent, folder))
            Collect(parent, context, *contest, false);
}

void Collect(wxWindow* parent, AppContext& context, const Contest& contest, bool asksFolder)
{
    ContestPlaces places(context.GetSettings(), contest.id);
    std::filesystem::path folder = places.Folder();
    const bool isThere = IsThere(parent, folder);
    if (!isThere && !asksFolder && !folder.empty() &&
        !Confirm(parent,
                 wxString::Format(_("Nobody has handed in to %s yet, or that folder is out of reach."),
                                  ToWx(PathToUtf8(folder))),
                 _("Choose Another &Folder...")))
        return;
    if (asksFolder || !isThere)
    {
        const std::vector<std::filesystem::path> chosen =
            AskFolder(parent, _("Choose the Folder of Hand-Ins"), isThere ? folder : "");
        if (chosen.empty())
            return;
        places.SetFolder(folder = chosen.front());
    }
    MergeAndReport(parent, context, {folder},
                   {.title = _("Collected"),
                    .offersCorrections = false,
                    .describe = [&](const std::vector<MergeReport>& reports) {
                        std::vector<Message> lines =
                            CollectionReport(context.GetDatabase(), context.Games(), contest.id, reports);
                        lines.push_back(Message("The folder is %s.", PathToUtf8(folder)));
                        return lines;
                    }});
}
