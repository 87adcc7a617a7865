// Everything that has been played in a contest's rounds: the scores, and the games that earned none.
#pragma once

#include "db/database.h"
#include "db/score_writer.h"
#include "games/core/contest/contest.h"

/// Where a hand-in was written. Both are empty for what was played here, and for a file from 1.1.0.
struct Workstation
{
    std::string pc;
    std::string login;

    bool IsKnown() const { return !pc.empty() || !login.empty(); }
    /// "anna on PC-07"
    Message Text() const { return IsKnown() ? Message("%s on %s", login, pc) : Message(); }
    std::string Key() const { return pc + "\\" + login; }
};

struct Attempt
{
    struct Score
    {
        std::int64_t id = 0;
        std::string uid;
        ScoreValues values;
        Merit merit;
        UnixTime playedAt;
        bool isUnproven = false;
    };

    TableId round;
    PlayerName player;
    Workstation from;
    std::optional<Score> score;
};

/// People's, in the contest with that id, or with an empty id in all. It includes rounds that have been
/// replaced. Scores come first, the best first. Throws InputError for a name that cannot be one.
std::vector<Attempt> AttemptsIn(SQLite::Database& connection, const std::string& contestId);
std::vector<Attempt> AttemptsIn(Database& database, const std::string& contestId);

/// Notes a failure, or where a score was handed in. The first word on that stands.
void NoteAttempt(SQLite::Database& connection, const Attempt& attempt);
