// How a game describes its results, so that one store and one window can serve every game.
#pragma once

#include "games/core/setup.h"
#include "games/core/support/message.h"
#include "games/core/table_id.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

/// The names are stored with the table, as its level or its contest may be gone. TitleOf words them.
struct ScoreTable
{
    TableId id;
    std::string levelName;
    std::string contestName;
};

using ScoreDetails = std::array<std::int64_t, 3>;

/// The numbers kept for a finished game. A game that uses the details has a struct that names them.
struct ScoreValues
{
    std::int64_t score = 0;
    std::int64_t ms = 0;
    ScoreDetails details{};

    friend bool operator==(const ScoreValues&, const ScoreValues&) = default;
};

/// A place in a table's order: lower is better, and the earlier result breaks a tie.
struct Merit
{
    std::int64_t major = 0;
    std::int64_t minor = 0;

    friend bool operator==(const Merit&, const Merit&) = default;
};

/// Gives ranks to results that come in order, the best first. Equal ones share a rank: 1, 2, 2, 4.
class Ranker
{
public:
    std::int64_t Next(Merit merit)
    {
        ++m_count;
        return m_rank = std::exchange(m_merit, merit) == merit ? m_rank : m_count;
    }

private:
    std::int64_t m_count = 0;
    std::int64_t m_rank = 0;
    std::optional<Merit> m_merit;
};

struct Result
{
    ScoreTable table;
    ScoreValues values;
    Merit merit;
    int player = 0;  ///< Whose it is, in a game for several.
};

struct ScoreColumn
{
    std::string key;  ///< Its name in JSON and CSV.
    Phrase title;
    std::int64_t (*value)(const ScoreValues&) = nullptr;
    Message (*text)(std::int64_t) = nullptr;
};

struct ScoreLayout
{
    std::vector<ScoreColumn> columns;             ///< The first is the headline figure.
    bool countsWins = false;                      ///< A row is a player, and its score the number of results.
    Message (*headline)(std::int64_t) = nullptr;  ///< The headline figure in words, if it needs any.
    Phrase howToEnter;                            ///< Shown in an empty table.
    /// For a game whose tables mix levels: the title of a column that names the level where each game began.
    Phrase levelColumn;
    Phrase levelFilter;  ///< The label of the list that filters by that column, with its mnemonic.
    /// For a game that is played against the computer: says which one was beaten, if any.
    Message (*against)(const ScoreValues&) = nullptr;
    /// For a game whose tables have variants: the title of such a table.
    Message (*variantTitle)(const ScoreTable&) = nullptr;
    /// All who clear a level have the same headline figure, so the time tells them apart.
    bool isTimedOnOneLevel = false;
};

/// Such as "3 baskets".
Message HeadlineText(const ScoreLayout& layout, const ScoreValues& values);

/// The same, but with the time where that counts: "3 baskets in 9.40 s".
Message ResultText(const ScoreLayout& layout, const TableId& table, const ScoreValues& values);

ScoreColumn PointsColumn(std::string key, Phrase title);
ScoreColumn SecondsColumn();

/// A column of whole numbers.
ScoreColumn NumberColumn(std::string key, Phrase title, std::int64_t (*value)(const ScoreValues&));

/// The table of one level, which goes by its content.
ScoreTable TableOf(const Level& level, std::string variant = {});
ScoreTable CampaignTable();
ScoreTable GeneratedTable(Size size);
/// For a date such as 20260131.
ScoreTable DailyTable(int date);
ScoreTable RoundTable(const RoundMark& round, const Level& level);
bool IsRound(const ScoreTable& table);
/// Without a word about the version of the rules. GameType::TitleOf adds that.
Message PlainTitle(const ScoreLayout& layout, const ScoreTable& table);

/// "12.34"
Message SecondsText(std::int64_t ms);
