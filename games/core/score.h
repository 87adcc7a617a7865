// How a game describes its results, so that one store and one window can serve every game.
#pragma once

#include "games/core/setup.h"
#include "games/core/support/message.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

struct ScoreTable
{
    std::string key;    ///< Stored, so it never changes.
    std::string title;  ///< Stored too, in English. TitleOf words it.
};

/// The numbers kept for a finished game. What the details mean is up to the game.
struct ScoreValues
{
    std::int64_t score = 0;
    std::int64_t ms = 0;
    std::array<std::int64_t, 3> details{};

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
    /// For a game with a table whose title is more than FromStored can word.
    Message (*tableTitle)(const ScoreTable&) = nullptr;
};

/// Such as "3 baskets".
Message HeadlineText(const ScoreLayout& layout, const ScoreValues& values);
Message TitleOf(const ScoreLayout& layout, const ScoreTable& table);

ScoreColumn PointsColumn(std::string key, Phrase title);
ScoreColumn SecondsColumn();

template <std::size_t Index>
ScoreColumn DetailColumn(std::string key, Phrase title)
{
    ScoreColumn column = PointsColumn(std::move(key), title);
    column.value = [](const ScoreValues& values) { return std::get<Index>(values.details); };
    return column;
}

/// The table of the daily challenge for a date such as 20260131.
ScoreTable DailyTable(int date);
bool IsDaily(const ScoreTable& table);
ScoreTable RoundTable(const RoundMark& round, const Level& level);
bool IsRound(const ScoreTable& table);

/// "12.34"
Message SecondsText(std::int64_t ms);
