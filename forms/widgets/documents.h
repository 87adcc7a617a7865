// Opening replays, contests, results and levels, from any window. These throw InputError, and open nothing.
#pragma once

#include "forms/widgets/app_context.h"
#include "forms/widgets/messages.h"

FileKind ReplayKind();

/// In its game's form, if it verifies.
void WatchReplay(wxWindow* parent, AppContext& context, std::string_view text);
void AskAndWatchReplay(wxWindow* parent, AppContext& context);

/// Whether it is a replay, a contest, a backup or results, and so belongs to no one game.
bool IsDocument(const std::filesystem::path& file);
/// Each in its own window. Any other file is taken for a replay.
void OpenDocument(wxWindow* parent, AppContext& context, const std::filesystem::path& file);

/// LoadPlayableLevel, while the windows go on answering.
Level AwaitLevel(wxWindow* parent, const GameType& game, const std::filesystem::path& file);
