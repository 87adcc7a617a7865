#include "forms/common/form_type.h"

#include "forms/common/app_context.h"
#include "games/catalogue.h"
#include "games/core/files.h"

void WatchReplay(AppContext& context, std::string_view bytes)
{
    Replay replay = ReadReplay(bytes, AllGames());
    RequireRecordedResult(replay, PlayBack(replay).GetGame());
    const FormType& form = context.FormFor(*replay.type);
    form.open(context, std::move(replay));
}

FileKind ReplayKind()
{
    return {_("Formcade replays"), kReplayExtension};
}

void AskAndWatchReplay(wxWindow* parent, AppContext& context)
{
    if (const auto file = AskFileToOpen(parent, _("Open a Replay"), ReplayKind()))
        WatchReplayFile(context, *file);
}

void WatchReplayFile(AppContext& context, const std::filesystem::path& file)
{
    try
    {
        WatchReplay(context, ReadFile(file, kLargestReplayInMiB));
    }
    catch (const InputError& error)
    {
        throw InputError(error.In(PathToUtf8(file)));
    }
}
