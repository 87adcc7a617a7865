// Scores on their way from one database to another.
#pragma once

#include "db/score_writer.h"
#include "games/core/contest/contest.h"

/// Its replay stays in the database that it comes from, compressed.
struct TravellingScore
{
    NewScore score;
    std::optional<std::int64_t> recording;
};

using ScoreBatch = std::vector<TravellingScore>;

/// All of them, in the order in which they were saved. Throws InputError for a name that cannot be one.
ScoreBatch ReadBatch(SQLite::Database& from);

struct BatchCount
{
    int added = 0;
    int unproven = 0;  ///< Of those added.
};

/// Adds those that are not there yet, with their replays.
BatchCount WriteBatch(const ScoreBatch& batch, SQLite::Database& from, SQLite::Database& to);

/// Plays the replay again. One of a contest is played in that contest's own round, so that an easier level
/// or another seed proves nothing.
bool IsProven(const NewScore& score, std::string_view replay, const GameTypes& games,
              const std::vector<const ContestRound*>& rounds);
