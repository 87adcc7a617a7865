// Reads mazes as generators and simulators write them. Each notation gives a level in our own.
// docs/formats.md shows them. All of these throw InputError.
#include "games/core/support/text.h"
#include "games/maze/maze.h"
#include "games/maze/maze_plan.h"
#include "games/maze/maze_type.h"

#include <cmath>

namespace maze
{
namespace
{
/// How far the second post is from the first, in that direction.
int PostSpacing(const Grid<char>& board, Direction direction, int byDefault)
{
    for (Cell place = Cell{} + direction + direction; board.Contains(place); place = place + direction)
        if (board[place] == 'o')
            return place.x + place.y;
    return byDefault;
}

/// `+--+` or `o--o`, with cells of any width and height.
Level ReadPosts(std::string_view text)
{
    const bool hasCrosses =
        text.find("+-") != std::string_view::npos || text.find("-+") != std::string_view::npos;
    LevelSyntax syntax = MazeSyntax();
    syntax.textPerCell = kMostTextPerCell;
    syntax.padsRows = hasCrosses;
    Level level = ReadLevel(text, syntax);
    const Size pitch{PostSpacing(level.board, Direction::Right, kMazeTextPerCell.width),
                     PostSpacing(level.board, Direction::Down, kMazeTextPerCell.height)};
    if (pitch == kMazeTextPerCell && !hasCrosses)
        return ReadLevel(text, MazeSyntax());  // our own, in which a gap means nothing

    MazePlan plan(SizeInCells(level, pitch));
    bool hasGaps = false;
    for (const Cell cell : plan.GetSize().Cells())
    {
        const Cell corner{cell.x * pitch.width, cell.y * pitch.height};
        const std::array<Cell, 4> sides{{{1, 0}, {pitch.width, 1}, {1, pitch.height}, {0, 1}}};
        for (const Direction side : kDirections)
            if (const Cell at = sides.at(static_cast<std::size_t>(side));
                level.board[{corner.x + at.x, corner.y + at.y}] != ' ')
                plan.AddWall(cell, side);
            else
                hasGaps = hasGaps || !plan.GetSize().Contains(cell + side);
        for (const Cell inside : pitch.Cells())
            plan.Mark(cell, level.board[{corner.x + inside.x, corner.y + inside.y}]);
    }
    // Such a maze stays as it is typed, as its score table is keyed by that.
    const bool isMarked = !level.board.Find('S').empty() && !level.board.Find('G').empty();
    return pitch == kMazeTextPerCell && (isMarked || !hasGaps) ? level : Redrawn(level, plan);
}

/// A micromouse starts in the bottom left corner, and makes for the centre, if it can get there.
Level ForMicromouse(const MazePlan& plan)
{
    Level level = Redrawn({}, plan);
    Level centred = level;
    const auto [width, height] = plan.GetSize();
    for (const int x : {(width - 1) / 2, width / 2})
        for (const int y : {(height - 1) / 2, height / 2})
            centred.board[TextPlace({x, y})] = 'G';
    return level.board.Find('G').empty() && CheckLayout(Maze(centred)).IsOk() ? centred : level;
}

/// The whole numbers of a line; none if it holds anything else.
std::vector<int> NumbersOn(std::string_view line)
{
    std::vector<int> numbers;
    for (const std::string& word : SplitWords(ReplaceAll(ReplaceAll(line, ",", " "), "\u00A0", " ")))
    {
        const auto number = ParseNumber<int>(word);
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

/// A line `X Y N E S W` for each cell, with Y upward and 1 for a wall.
Level ReadNumbered(const std::vector<std::string>& lines)
{
    std::map<std::pair<int, int>, std::vector<int>> walls;
    Size size;
    for (int number = 0; const std::string& line : lines)
    {
        ++number;
        if (Trim(line).empty() || Trim(line).starts_with(';'))
            continue;
        const std::vector<int> row = NumbersOn(line);
        if (row.size() != 6 || *std::ranges::min_element(row) < 0 ||
            *std::max_element(row.begin() + 2, row.end()) > 1)
            throw InputError(Message("a line must be X Y N E S W, with 0 or 1 for each wall, but this is %s",
                                     Quoted(line)),
                             number);
        if (std::max(row[0], row[1]) >= kLargestSide)
            throw InputError(Message("the board is larger than the limit of 256 x 256 cells"), number);
        if (!walls.try_emplace({row[0], row[1]}, row.begin() + 2, row.end()).second)
            throw InputError(Message("this cell has been given before"), number);
        size = {std::max(size.width, row[0] + 1), std::max(size.height, row[1] + 1)};
    }

    MazePlan plan(size);
    for (const Cell cell : size.Cells())
    {
        const auto found = walls.find({cell.x, cell.y});
        if (found == walls.end())
            throw InputError(Message("no line gives the cell %s %s", cell.x, cell.y));
        for (const Direction side : kDirections)
            if (found->second[static_cast<std::size_t>(side)] == 1)
                plan.AddWall({cell.x, size.height - 1 - cell.y}, side);
    }
    return ForMicromouse(plan);
}
}

Level ReadMazeText(std::string_view text)
{
    const std::vector<std::string> lines = SplitLines(ReplaceAll(ReplaceAll(text, "\uFEFF", ""), "\x1A", ""));
    // A title or a comment may hold anything, so the notation is that of most lines.
    const auto linesWith = [&](std::initializer_list<std::string_view> marks) {
        return std::ranges::count_if(lines, [&](const std::string& line) {
            return !Trim(line).starts_with(';') && line.find(':') == std::string::npos &&
                   std::ranges::any_of(
                       marks, [&](std::string_view mark) { return line.find(mark) != std::string::npos; });
        });
    };
    const std::ptrdiff_t posts = linesWith({"|", "--", "+", "—"});
    const std::ptrdiff_t blocks = linesWith({"#", "█"});
    const std::ptrdiff_t numbered =
        std::ranges::count_if(lines, [](const std::string& line) { return !NumbersOn(line).empty(); });
    // The second mark begins each of Unicode's lines and corners.
    if (linesWith({"_", "\xE2\x94", "\xE2\x95"}) > std::max({posts / 2, blocks, numbered, std::ptrdiff_t{1}}))
        throw InputError(
            Message(
                "this maze is drawn with underscores or lines, which Formcade does not read. It reads posts "
                "and walls (+--+ or o---o), tiles (# or 1 for a wall), and .num and .maz files"),
            1);
    if (AreDigitTiles(lines))
        return ReadTiles(lines);
    if (numbered > std::max(posts, blocks))
        return ReadNumbered(lines);
    return blocks > posts ? ReadTiles(lines) : ReadPosts(text);
}

std::optional<Level> ReadBinaryMaze(std::string_view bytes)
{
    const auto plain =
        std::ranges::count_if(bytes, [](char byte) { return static_cast<unsigned char>(byte) < 16; });
    if (4 * plain <= 3 * std::ssize(bytes))
        return std::nullopt;
    const auto side = static_cast<int>(std::lround(std::sqrt(bytes.size())));
    if (side * side != std::ssize(bytes))
        throw InputError(Message("a binary maze has a byte for each cell of a square, such as 256 for 16 x "
                                 "16, but this file has %s",
                                 bytes.size()));

    // Column by column from the bottom left. The bits go clockwise from the north, as Direction does.
    MazePlan plan({side, side});
    for (int index = 0; const char byte : bytes)
    {
        for (const Direction wall : kDirections)
            if ((static_cast<unsigned char>(byte) >> static_cast<int>(wall) & 1) != 0)
                plan.AddWall({index / side, side - 1 - index % side}, wall);
        ++index;
    }
    return ForMicromouse(plan);
}
}
