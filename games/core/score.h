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
    std::string title;
    std::int64_t (*value)(const ScoreValues&) = nullptr;
    Message (*text)(std::int64_t) = nullptr;
    bool followsDateInCsv = false;  ///< Set it on a new column, so that the released ones keep their places.
};

struct ScoreLayout
{
    std::vector<ScoreColumn> columns;             ///< The first is the headline figure.
    bool countsWins = false;                      ///< A row is a player, and its score the number of results.
    Message (*headline)(std::int64_t) = nullptr;  ///< The headline figure in words, if it needs any.
    std::string howToEnter;                       ///< Shown in an empty table.
    /// For a game whose tables mix levels: the title of a column that names the level where each game began.
    std::string levelColumn;
    std::string levelFilter;  ///< The label of the list that filters by that column, with its mnemonic.
    /// For a game that is played against the computer: says which one was beaten, if any.
    Message (*against)(const ScoreValues&) = nullptr;
    /// For a game with a table whose title is more than FromStored can word.
    Message (*tableTitle)(const ScoreTable&) = nullptr;
};

/// Such as "3 baskets".
Message HeadlineText(const ScoreLayout& layout, const ScoreValues& values);
Message TitleOf(const ScoreLayout& layout, const ScoreTable& table);

ScoreColumn PointsColumn(std::string key, std::string title);
ScoreColumn SecondsColumn();

template <std::size_t Index>
ScoreColumn DetailColumn(std::string key, std::string title)
{
    ScoreColumn column = PointsColumn(std::move(key), std::move(title));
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
