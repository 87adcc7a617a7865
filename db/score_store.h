// Saved results, with their replays.
#pragma once

#include "db/database.h"
#include "db/score_writer.h"
#include "games/core/game_type.h"

#include <optional>

struct ScoreRow
{
    std::int64_t id = 0;  ///< In a table that counts wins, that of the player's latest win.
    std::int64_t rank = 0;
    std::string name;
    std::string nameKey;
    ScoreValues values;
    UnixTime playedAt;
    std::string level;  ///< Where the game began, if that was asked for and its replay is kept.
    PlayedBy playedBy = PlayedBy::Person;  ///< Of several wins: a person only if a person played them all.
    bool isUnproven = false;               ///< Of several wins: if any of them is.
};

struct ScoreQuery
{
    std::string game;
    TableId table;
    bool countsWins = false;
    std::optional<std::size_t> limit = 10;
    std::optional<std::string> nameKey;   ///< Only this player's rows, with their ranks in the whole table.
    std::optional<std::int64_t> alsoRow;  ///< This row is listed even if it is past the limit.
    bool namesLevels = false;
    std::optional<std::string>
        level;  ///< With `namesLevels`: only the games begun there, ranked among themselves.
    bool peopleOnly = false;
    /// Each player's best proven result only. Equal results then share a rank.
    bool bestOnly = false;
};

/// The best ten, whoever played them.
ScoreQuery QueryOf(const GameType& game, const ScoreTable& table);
/// The row that a person has to beat.
ScoreQuery RecordQuery(const GameType& game, const ScoreTable& table);
/// The best of every player.
ScoreQuery BestQuery(const GameType& game, const ScoreTable& table, bool peopleOnly);

struct Placing
{
    std::int64_t rank = 1;
    std::int64_t rows = 1;  ///< In the table, this one included.
};

class ScoreStore
{
public:
    explicit ScoreStore(Database& database) : m_database(database) {}

    /// Returns the row's id once it is on the disk. An UnsavedResult with the same uid is settled by it.
    std::int64_t Save(const NewScore& score) { return SaveAll({score}); }

    /// All or none. Returns the id of the last.
    std::int64_t SaveAll(const std::vector<NewScore>& scores);

    /// Best first; of equal results, the earlier.
    std::vector<ScoreRow> List(const ScoreQuery& query) const;

    /// Where a result that is not saved yet would stand among people's. In a table that counts wins, that
    /// depends on whose it is, and on how many `wins` come with it.
    Placing PlacingOf(const std::string& game, const Result& result,
                      const std::optional<std::string>& winnersKey, std::int64_t wins = 1) const;

    /// The players of any game, the one with the newest score first.
    std::vector<PlayerName> RecentPlayers(int limit) const;

    /// The game's tables that hold a score, the most recently played first.
    std::vector<ScoreTable> Tables(const std::string& game) const;

    /// The players who played the table most recently, in order of name.
    std::vector<PlayerName> Players(const std::string& game, const TableId& table,
                                    const Language& language = {}) const;
    /// The levels where the table's games began, in order of name.
    std::vector<std::string> Levels(const std::string& game, const TableId& table) const;
    std::optional<std::string> ReplayOf(std::int64_t id) const;

    /// In a table that counts wins, a row stands for all the wins of its player that the query counted.
    void Delete(const std::vector<ScoreRow>& rows, const ScoreQuery& query);
    void Clear(const std::string& game, const TableId& table);

private:
    Database& m_database;
};
