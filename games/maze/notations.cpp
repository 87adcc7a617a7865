// Reads mazes as generators and simulators write them. Each notation gives a level in our own.
// docs/formats.md shows them. All of these throw InputError.
#include "games/core/support/text.h"
#include "games/maze/maze_plan.h"
#include "games/maze/maze_type.h"

#include <cmath>

namespace maze
{
namespace
{
/// Room for cells of up to 16 x 8 characters. MazePlan holds the limit in cells.
constexpr Size kMostTextPerCell{16, 8};

/// The level's name and comments, with the plan as its board.
Level Redrawn(Level level, const MazePlan& plan)
{
    if (level.board.Find('S').size() > 1)
        level.Only('S', Message("start"));  // which names the line of the second
    level.board = plan.Board();
    level.lines.clear();
    return level;
}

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

/// Walls and posts are all `#`, one or two characters wide, and cells lie between them.
Level ReadBlocks(std::string_view text)
{
    const Level level =
        ReadLevel(ReplaceAll(text, "█", "#"),
                  {.symbols = "#SG ", .aliases = ". EG", .textPerCell = kMostTextPerCell, .padsRows = true});
    const Grid<char>& board = level.board;
    const bool isDoubled =
        board.GetSize().width % 2 == 0 && std::ranges::all_of(board.Cells(), [&](Cell place) {
            return (board[place] == '#') == (board[{place.x ^ 1, place.y}] == '#');
        });
    const int wide = isDoubled ? 2 : 1;
    const Size blocks{board.GetSize().width / wide, board.GetSize().height};
    if (blocks.width % 2 == 0 || blocks.height % 2 == 0 || std::min(blocks.width, blocks.height) < 3)
        throw level.ErrorAt({}, Message("a maze of blocks has walls and cells by turns, so its sides are odd "
                                        "and at least 3, but this one is %s",
                                        SizeText(blocks)));

    MazePlan plan({blocks.width / 2, blocks.height / 2});
    for (const Cell cell : plan.GetSize().Cells())
    {
        const Cell middle{2 * cell.x + 1, 2 * cell.y + 1};
        const auto isWall = [&](Cell block) { return board[{block.x * wide, block.y}] == '#'; };
        for (const Direction side : kDirections)
            if (isWall(middle) || isWall(middle + side))
                plan.AddWall(cell, side);
    }
    // A mark may stand in a doorway, or in a gap of the outer wall.
    for (const Cell place : board.Cells())
        plan.Mark({std::min(place.x / wide / 2, plan.GetSize().width - 1),
                   std::min(place.y / 2, plan.GetSize().height - 1)},
                  board[place]);
    return Redrawn(level, plan);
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
    return Redrawn({}, plan);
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
    if (numbered > std::max(posts, blocks))
        return ReadNumbered(lines);
    return blocks > posts ? ReadBlocks(text) : ReadPosts(text);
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
    return Redrawn({}, plan);
}
}
