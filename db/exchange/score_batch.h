// Scores on their way from one database to another.
#pragma once

#include "db/score_writer.h"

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
