#include "forms/widgets/replay_files.h"

#include "forms/files/text_files.h"
#include "games/core/replay/timeline.h"

FileKind ReplayKind()
{
    return {_("Formcade replays"), {kReplayExtension}};
}

void WatchReplay(AppContext& context, std::string_view text)
{
    const Replay replay = ReadReplay(text, context.Games());
    Verified(replay);
    context.GetNavigator().OpenGame(*replay.type, replay);
}

void WatchReplayFile(AppContext& context, const std::filesystem::path& file)
{
    NamingFile(file, [&] { WatchReplay(context, ReadTextFile(file, kLargestReplayInMiB)); });
}

void AskAndWatchReplay(wxWindow* parent, AppContext& context)
{
    if (const auto file = AskFileToOpen(parent, _("Open a Replay"), ReplayKind()))
        WatchReplayFile(context, *file);
}
