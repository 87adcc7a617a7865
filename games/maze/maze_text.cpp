#include "games/maze/maze_text.h"

#include "games/core/support/text.h"

namespace maze
{
namespace
{
/// Throws unless the character at this place is one that the format allows there.
void RequireFitting(const Level& level, Cell place, Size pitch)
{
    const bool onPostRow = place.y % pitch.height == 0;
    const bool onPostColumn = place.x % pitch.width == 0;
    const char found = level.board[place];
    const auto require = [&](bool fits, const Message& expected) {
        if (!fits)
            throw level.ErrorAt(place, Message("column %s should hold %s", place.x + 1, expected));
    };
    if (onPostRow && onPostColumn)
        require(found == 'o', Message("a post (o or +)"));
    else if (onPostRow)
        require((found == '-' || found == ' ') &&
                    found == level.board[{place.x / pitch.width * pitch.width + pitch.width / 2, place.y}],
                Message("part of a whole wall (---) or of a whole gap"));
    else if (onPostColumn)
        require(found == '|' || found == ' ', Message("a wall (|) or a space"));
    else
        require(found == ' ' || kCellMarks.find(found) != std::string_view::npos,
                Message("a space or one of %s", Quoted(kCellMarks)));
}
}

LevelSyntax MazeSyntax()
{
    return {.symbols = "o-|SGDHVW$JKLPQR ",
            .aliases = "+o",
            .textPerCell = kMazeTextPerCell,
            .addedSymbols = "DHVW$JKLPQR"};
}

Size SizeInCells(const Level& level, Size pitch)
{
    const Size text = level.board.GetSize();
    for (const Cell place : text.Cells())
        if (place.x < (text.width - 1) / pitch.width * pitch.width + 1)
            RequireFitting(level, place, pitch);
    if (text.width % pitch.width != 1 || text.width == 1)
        throw level.ErrorAt({}, Message("a row must end on a post: o---o---o"));
    if (text.height % pitch.height != 1 || text.height == 1)
        throw level.ErrorAt({0, text.height - 1},
                            Message("the maze must have a row of cells, and end on a row of posts"));
    return {text.width / pitch.width, text.height / pitch.height};
}

Cell TextPlace(Cell cell)
{
    return {cell.x * 4 + 2, cell.y * 2 + 1};
}

Cell TextPlace(Cell cell, Direction side)
{
    return {TextPlace(cell).x + Offset(side).x * 2, TextPlace(cell).y + Offset(side).y};
}

Cell CellOfPlace(Cell place)
{
    return {place.x / kMazeTextPerCell.width, place.y / kMazeTextPerCell.height};
}

Grid<char> WalledBoard(Size size)
{
    Grid<char> board({size.width * 4 + 1, size.height * 2 + 1}, ' ');
    for (const Cell place : board.Cells())
        board[place] =
            std::string_view(place.y % 2 == 0 ? "o---" : "|   ")[static_cast<std::size_t>(place.x % 4)];
    return board;
}

void SetWall(Grid<char>& board, Cell cell, Direction side, bool present)
{
    const Cell middle = TextPlace(cell, side);
    if (Offset(side).x != 0)
        board[middle] = present ? '|' : ' ';
    else
        for (const int dx : {-1, 0, 1})
            board[{middle.x + dx, middle.y}] = present ? '-' : ' ';
}
}
