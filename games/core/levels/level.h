// A level as text, before any game has given its symbols a meaning.
#pragma once

#include "games/core/board/grid.h"
#include "games/core/support/failure.h"

#include <map>
#include <optional>
#include <string>

inline constexpr int kLargestSide = 256;

struct Level
{
    std::string name;
    std::string author;
    std::map<std::string, std::string> properties;  ///< Further `key: value` lines that the game asks for.
    std::vector<std::string> comments;
    std::vector<Message> guesses;  ///< What its reader had to guess, for the player to know.
    Grid<char> board;
    std::vector<int> lines;  ///< Where each row of the board stood in its file, if it came from one.

    std::map<std::string, int> propertyLines;

    /// The whole level as JSON, for a game whose levels are not boards.
    std::string data;

    /// An error at the line of that cell's row, or of that property.
    InputError ErrorAt(Cell cell, const Message& what) const;
    InputError ErrorIn(const std::string& property, const Message& what) const;

    /// The one cell with this symbol. Throws if there are none or several.
    Cell Only(char symbol, const Message& meaning) const;

    /// Identifies what is played, whatever the level is called and however its file was saved.
    std::string ContentKey() const;
};

std::vector<std::string> Rows(const Grid<char>& board);

/// The level's file, in the clean form.
std::string LevelText(const Level& level);

/// The name in what LevelText wrote, without reading the rest.
std::string NameInLevelText(std::string_view text);

/// "column 3, row 5", counted from 1 as people do.
Message PlaceText(Cell cell);

/// "16x12"
std::string SizeText(Size size);

/// Reads "16x12". Throws InputError.
Size ParseSize(std::string_view text);

/// Throws InputError unless both sides are within the limits.
void RequireSize(Size size, int smallestSide, int largestSide = kLargestSide);

/// What a game's checker says of a well-formed level.
struct Verdict
{
    enum class Kind
    {
        Ok,
        Unplayable,
        Undecided
    };

    Kind kind = Kind::Ok;
    Message why;
    std::optional<Cell> where;  ///< The cell to blame.

    static Verdict Unplayable(Message why, std::optional<Cell> where = {})
    {
        return {Kind::Unplayable, std::move(why), where};
    }
    static Verdict Undecided(Message why) { return {Kind::Undecided, std::move(why), {}}; }

    bool IsOk() const { return kind == Kind::Ok; }

    /// "ok", "unplayable: WHY" or "undecided: WHY".
    std::string Text() const;

    /// Throws InputError for an unplayable level. An undecided one can still be played.
    void RequirePlayable() const;
};
