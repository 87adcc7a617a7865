// Scores on their way from one database to another.
#pragma once

#include "db/score_writer.h"
#include "games/core/contest/contest.h"

/// Its replay stays in the database that it comes from, compressed.
struct TravellingScore
{
    NewScore score;
    std::optional<std::int64_t> recording;
    /// In a table that counts wins: how many like it its replay has earned. Any more are copies.
    std::optional<std::int64_t> mostAlike;
};

using ScoreBatch = std::vector<TravellingScore>;

/// All of them, or one player's, in the order in which they were saved. Throws InputError for a name that
/// cannot be one.
ScoreBatch ReadBatch(SQLite::Database& from, const std::optional<PlayerName>& player = {});

/// The same in every copy of a score. A uid alone is not, as an edited file can give one score's to another.
std::string IdentityOf(const NewScore& score);

struct BatchCount
{
    int added = 0;
    int unproven = 0;  ///< Of those added.
    int proven = 0;    ///< Those that were there already, but unproven.
    int deleted = 0;   ///< Those that had been deleted there, and stay so.
};

/// Adds those that are not there yet, with their replays. No score gives way to a different one.
BatchCount WriteBatch(const ScoreBatch& batch, SQLite::Database& from, SQLite::Database& to,
                      bool restoresDeleted = false);

/// Plays the replay again, in the game that its table stands for, so that an easier level, another seed or
/// other numbers prove nothing. Marks the score as proven or not, and gives its table the names that are
/// borne out. `watch` is the Playhead's.
void Prove(TravellingScore& claim, std::string_view replay, const GameTypes& games,
           const std::vector<const ContestRound*>& rounds, const std::function<void()>& watch);
