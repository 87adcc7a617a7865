// Watching a replay, from any window.
#pragma once

#include "forms/widgets/app_context.h"
#include "forms/widgets/messages.h"

FileKind ReplayKind();

/// Opens a replay in its game's form. Throws InputError, and opens nothing, if it does not verify.
void WatchReplay(AppContext& context, std::string_view text);
void WatchReplayFile(AppContext& context, const std::filesystem::path& file);
void AskAndWatchReplay(wxWindow* parent, AppContext& context);
