// A score as it is saved, and the statements that save it.
#pragma once

#include "db/database.h"
#include "db/player_name.h"
#include "games/core/score.h"

#include <functional>
#include <memory>
#include <optional>

namespace SQLite
{
class Database;
}

class Sql;

enum class PlayedBy
{
    Person,  ///< In the window.
    Bot,     ///< One of ours.
    Program  ///< Through the console.
};

/// As it is stored, and printed by the console.
Phrase PlayedByText(PlayedBy playedBy);
/// Any other text than those is taken for a program.
PlayedBy PlayedByOf(std::string_view text);

/// Reads the columns score, ms and detail1 to detail3, which begin at `first`.
ScoreValues ValuesFrom(const Sql& row, int first);

/// Reads the columns key, level_name and contest_name, likewise.
ScoreTable TableFrom(const Sql& row, int first);

/// Sixteen random bytes as text.
std::string NewUid();

/// Saving the same NewScore again, as a retry does, adds no second row.
struct NewScore
{
    std::string game;
    Result result;
    PlayerName player;
    std::string replay;
    UnixTime playedAt = UnixTimeNow();
    std::string uid = NewUid();
    PlayedBy playedBy = PlayedBy::Person;
    bool isUnproven = false;  ///< It comes from elsewhere, and its replay does not give its result.
};

/// The scores of a finished game: those of its other results, and `last` last, as that settles the game. A
/// result of another player than `last`'s is left out unless `others` names that player. Their replay names
/// them all.
std::vector<NewScore> WithOtherResults(NewScore last, const std::vector<Result>& also,
                                       const std::map<int, PlayerName>& others = {});

/// It prepares its statements once for any number of scores.
class ScoreWriter
{
public:
    explicit ScoreWriter(SQLite::Database& connection);
    ~ScoreWriter();

    /// Returns false if the score was there already. Otherwise it calls `record` for the id of the score's
    /// recording, if it has one.
    bool Insert(const NewScore& score, const std::function<std::optional<std::int64_t>()>& record);

private:
    struct Statements;

    SQLite::Database& m_connection;
    std::unique_ptr<Statements> m_statements;
};
