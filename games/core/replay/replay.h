// The replay file: a run's setup, commands and result. docs/formats.md describes it.
#pragma once

#include "games/core/run.h"

/// More than a day of play at the shortest tick.
inline constexpr std::int64_t kMostTicks = 5'000'000;
inline constexpr const char* kReplayExtension = "formcade";
inline constexpr std::size_t kLargestReplayInMiB = 32;

/// What a replay tells beyond its game.
struct Credits
{
    std::vector<std::string> players;  ///< By player. One who has no name is empty, or left off the end.
    std::string note;                  ///< Such as why a bot forfeited.
};

struct Replay
{
    const GameType* type = nullptr;
    Setup setup;
    CommandLog log;
    std::int64_t ticks = 0;
    std::string result;  ///< A JSON object: the short fields of the last state.
    Credits credits;
};

std::string ReplayText(const Run& run, const Credits& credits = {});
/// The same replay, naming these players, who are counted from 0.
std::string WithPlayers(std::string_view replay, const std::map<int, std::string>& players);
/// The same replay, with another name for each player who has the old one.
std::string WithPlayerRenamed(std::string_view replay, const std::string& oldName,
                              const std::string& newName);

/// Throws InputError if the text is not a whole replay that this version can play.
Replay ReadReplay(std::string_view text, const GameTypes& types);

/// A replay that is well formed, but does not give its recorded result.
class WrongResult : public InputError
{
public:
    using InputError::InputError;
};

/// Throws WrongResult unless the game, played to the replay's end, is as the replay records.
void RequireRecordedResult(const Replay& replay, const Game& game);
