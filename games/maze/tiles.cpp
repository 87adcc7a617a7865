// Reads mazes in which each tile is a wall or floor, as programming courses and spreadsheets have them.
#include "games/core/support/text.h"
#include "games/maze/maze_plan.h"

namespace maze
{
namespace
{
constexpr std::string_view kTyped = "#1.0SsAaGgEeBb";
constexpr std::string_view kMeant = "##..SSSSGGGGGG";
constexpr std::string_view kSeparators = ",;\t";

std::ptrdiff_t CountOf(std::string_view characters, std::string_view line)
{
    return std::ranges::count_if(line,
                                 [&](char each) { return characters.find(each) != std::string_view::npos; });
}

std::ptrdiff_t MarksIn(std::string_view line)
{
    return std::ssize(line) - CountOf(kSeparators, line) - CountOf(" \"", line);
}

/// As opposed to a title or a field. One with a typing mistake still is, so that the mistake gets the blame.
bool IsRow(std::string_view line)
{
    return CountOf("#10", line) > 0 && CountOf(":", line) == 0 &&
           4 * CountOf(kTyped, line) >= 3 * MarksIn(line);
}

/// The character that stands between the tiles of most rows, if any does.
std::optional<char> SeparatorOf(const std::vector<std::string>& lines)
{
    for (const char separator : kSeparators)
        if (2 * std::ranges::count_if(lines,
                                      [&](const std::string& line) {
                                          const auto gaps = std::ranges::count(line, separator);
                                          return IsRow(line) && gaps > 0 && gaps + 1 >= MarksIn(line);
                                      }) >
            std::ranges::count_if(lines, IsRow))
            return separator;
    return std::nullopt;
}

/// One character for each cell of a spreadsheet's row, and a space for an empty one. A title stays as it is.
std::string CellsOf(std::string_view line, char separator, int number)
{
    std::vector<std::string> cells;
    for (std::size_t start = 0; start <= line.size();)
    {
        const std::string_view cell = line.substr(start, line.find(separator, start) - start);
        cells.emplace_back(Trim(ReplaceAll(cell, "\"", "")));
        start += cell.size() + 1;
    }
    const auto isTile = [](const std::string& cell) {
        return cell.size() == 1 && CountOf(kTyped, cell) == 1;
    };
    if (std::ranges::none_of(cells, isTile) && std::ssize(cells) - std::ranges::count(cells, "") < 3)
        return std::string(Trim(Join(cells, " ")));

    std::string row;
    for (const std::string& cell : cells)
    {
        if (!cell.empty() && !isTile(cell))
            throw InputError(Message("the cell in column %s holds %s, but a tile is #, 1, 0, A, B or empty",
                                     row.size() + 1, Quoted(cell)),
                             number);
        row += cell.empty() ? ' ' : kMeant[kTyped.find(cell.front())];
    }
    return row;
}

/// The same lines, with each row in our own symbols.
std::string Plainly(std::vector<std::string> lines)
{
    const bool areDigits = AreDigitTiles(lines);
    for (std::string& line : lines)
        line = ReplaceAll(ReplaceAll(line, "█", "#"), "\u00A0", " ");
    const std::optional<char> separator = SeparatorOf(lines);
    for (int number = 0; std::string & line : lines)
    {
        ++number;
        // A row that begins with an empty cell only looks like a comment.
        const bool isComment =
            Trim(line).starts_with(';') && (separator != ';' || CountOf(kTyped, line) < MarksIn(line));
        if (isComment || CountOf(":", line) > 0)
            continue;
        if (separator && line.find(*separator) != std::string::npos)
            line = CellsOf(line, *separator, number);
        else if (IsRow(line) || CountOf("#.SAGEB", line) == MarksIn(line))  // and not a title such as "Sea"
        {
            if (areDigits)
                std::erase(line, ' ');
            for (char& each : line)
                if (const std::size_t known = kTyped.find(each); known != std::string_view::npos)
                    each = kMeant[known];
        }
    }
    return Join(lines, "\n");
}

/// Whether thin walls between every second tile leave exactly the same ways open.
bool HasWallsByTurns(const Grid<bool>& isWall)
{
    const auto [width, height] = isWall.GetSize();
    if (width % 2 == 0 || height % 2 == 0 || std::min(width, height) < 3)
        return false;
    return std::ranges::all_of(isWall.Cells(), [&](Cell tile) {
        const auto count = [&](auto holds) { return std::ranges::count_if(kDirections, holds); };
        const bool isPost = tile.x % 2 == 0 && tile.y % 2 == 0;
        const auto isShut = [&](Direction way) { return !isWall.Contains(tile + way) || isWall[tile + way]; };
        const auto isSolidCell = [&](Direction way) {
            const Cell next = tile + way;
            return isWall.Contains(next) && next.x % 2 == 1 && next.y % 2 == 1 && isWall[next];
        };
        const bool isOnEdge = tile.x == 0 || tile.y == 0 || tile.x == width - 1 || tile.y == height - 1;
        return isWall[tile] || (isPost ? !isOnEdge && count(isShut) <= 1 : count(isSolidCell) == 0);
    });
}
}

bool AreDigitTiles(const std::vector<std::string>& lines)
{
    std::ptrdiff_t rows = 0;
    std::ptrdiff_t others = 0;
    bool areSixWide = true;
    for (const std::string& line : lines)
        if (IsRow(line) && CountOf("#23456789", line) == 0)
        {
            ++rows;
            areSixWide = areSixWide && MarksIn(line) == 6;
        }
        else
            others += CountOf(kTyped, line) < MarksIn(line) + CountOf("#", line) && CountOf(":", line) == 0 &&
                              !Trim(line).starts_with(';')
                          ? 1
                          : 0;
    // A .num file has only 0 and 1 in four lines at most, those of the corner's cells.
    return rows > others && (rows > 4 || !areSixWide);
}

Level ReadTiles(const std::vector<std::string>& lines)
{
    const Level level =
        ReadLevel(Plainly(lines),
                  {.symbols = "#SG ", .aliases = ". EG", .textPerCell = kMostTextPerCell, .padsRows = true});
    const Grid<char>& board = level.board;
    const auto wallsAt = [&](int wide) {
        Grid<bool> isWall({board.GetSize().width / wide, board.GetSize().height}, false);
        for (const Cell tile : isWall.Cells())
            isWall[tile] = board[{tile.x * wide, tile.y}] == '#';
        return isWall;
    };
    // Generators draw each tile twice, as a character is higher than wide.
    const bool isDoubled =
        board.GetSize().width % 2 == 0 && std::ranges::all_of(board.Cells(), [&](Cell place) {
            return (board[place] == '#') == (board[{place.x ^ 1, place.y}] == '#');
        });
    const int wide = isDoubled && HasWallsByTurns(wallsAt(2)) ? 2 : 1;
    const Grid<bool> isWall = wallsAt(wide);
    const int pitch = HasWallsByTurns(isWall) ? 2 : 1;

    MazePlan plan({isWall.GetSize().width / pitch, isWall.GetSize().height / pitch});
    for (const Cell cell : plan.GetSize().Cells())
    {
        const Cell middle{pitch * cell.x + pitch - 1, pitch * cell.y + pitch - 1};
        for (const Direction side : kDirections)
            if (isWall[middle] || (isWall.Contains(middle + side) && isWall[middle + side]))
                plan.AddWall(cell, side);
    }
    // A mark may stand in a doorway, or in a gap of the outer wall.
    for (const Cell place : board.Cells())
        plan.Mark({std::min(place.x / wide / pitch, plan.GetSize().width - 1),
                   std::min(place.y / pitch, plan.GetSize().height - 1)},
                  board[place]);
    return Redrawn(level, plan);
}
}
