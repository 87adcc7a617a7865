#include "forms/widgets/documents.h"

#include "db/exchange/merge.h"
#include "forms/files/text_files.h"
#include "forms/widgets/waiting.h"
#include "games/core/contest/contest.h"
#include "games/core/replay/timeline.h"

FileKind ReplayKind()
{
    return {_("Formcade replays"), {kReplayExtension}};
}

void WatchReplay(wxWindow* parent, AppContext& context, std::string_view text)
{
    const Replay replay = RunAside(parent, [&] {
        Replay read = ReadReplay(text, WithGamesForPrograms(context.Games()));
        Verified(read);
        return read;
    });
    context.GetNavigator().OpenGame(*replay.type, replay);
}

bool IsDocument(const std::filesystem::path& file)
{
    return ExtensionOf(file) == kReplayExtension || ExtensionOf(file) == kContestExtension ||
           IsForMerging(file);
}

void OpenDocument(wxWindow* parent, AppContext& context, const std::filesystem::path& file)
{
    if (IsForMerging(file))
        context.GetNavigator().OfferMerge(file);
    else if (ExtensionOf(file) == kContestExtension)
        context.GetNavigator().ShowContests(file);
    else
        NamingFile(file, [&] { WatchReplay(parent, context, ReadTextFile(file, kLargestReplayInMiB)); });
}

Level AwaitLevel(wxWindow* parent, const GameType& game, const std::filesystem::path& file)
{
    return RunAside(parent, [&] { return LoadPlayableLevel(game, file); });
}

void AskAndWatchReplay(wxWindow* parent, AppContext& context)
{
    if (const auto file = AskFileToOpen(parent, _("Open a Replay"), ReplayKind()))
        OpenDocument(parent, context, *file);
}
