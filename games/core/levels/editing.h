// What a game tells the level editor: its palette, and how its boards are drawn on.
#pragma once

#include "games/core/board/fine_point.h"
#include "games/core/levels/level.h"

struct Tool
{
    enum class Kind : std::uint8_t
    {
        Many,
        Single,
        Optional,  ///< Like Single, but a level need not have it.
        Edge
    };

    char symbol = ' ';
    Phrase title;
    Kind kind = Kind::Many;  ///< Placing a single piece moves it. An edge goes between cells.
};

/// A cell, or with a side, the edge there.
struct Spot
{
    Cell cell;
    std::optional<Direction> side;
};

struct NumberProperty
{
    std::string key;
    Phrase title;
    int lowest = 0;
    int defaultValue = 0;
    int highest = 0;
};

/// One of a few words. A level without it has the first.
struct WordProperty
{
    std::string key;
    Phrase title;
    std::vector<Phrase> words;
};

/// Things of one kind in the 100 x 100 scale: each a point, or two points for a line or a box.
struct Landmarks
{
    Phrase title;
    std::vector<std::vector<FinePoint>> places;
};

struct Editing
{
    std::vector<Tool> tools;  ///< The first erases.
    char border = 0;          ///< What lines the edge of a blank board, if anything.
    std::vector<NumberProperty> numbers;
    std::vector<WordProperty> words;
    std::vector<std::string> outdatedByEdits;  ///< Properties that hold only for the board as it was.
    bool isRuledInUnits = false;  ///< The editor's rulers show the 100 x 100 scale, and not cell numbers.

    /// For a board that is not one symbol a cell.
    Grid<char> (*blank)(Size cells) = nullptr;
    void (*paint)(Grid<char>& board, Spot spot, const Tool& tool) = nullptr;
    /// Whether a fill spreads from the cell to that side.
    bool (*joins)(const Grid<char>& board, Cell cell, Direction side) = nullptr;

    /// Those that the tools do not place as cells, such as a start that the rules fix.
    std::vector<Landmarks> (*landmarks)(const Level&) = nullptr;
};
