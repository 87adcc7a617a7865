#include "games/maze/maze_plan.h"

namespace maze
{
MazePlan::MazePlan(Size cells) : m_cells(cells)
{
    RequireSize(cells, 1);
    m_board = WalledBoard(cells);
    for (const Cell cell : cells.Cells())
        for (const Direction side : kDirections)
            SetWall(m_board, cell, side, false);
}

void MazePlan::Mark(Cell cell, char symbol)
{
    if (kCellMarks.find(symbol) != std::string_view::npos)
        m_board[TextPlace(cell)] = symbol;
}

Grid<char> MazePlan::Board() const
{
    Grid<char> board = m_board;
    std::vector<Cell> gaps;  // those at the top and the left first, as mazes are mostly entered there
    for (const Direction side : {Direction::Up, Direction::Left, Direction::Down, Direction::Right})
        for (const Cell cell : m_cells.Cells())
            if (!m_cells.Contains(cell + side) && board[TextPlace(cell, side)] == ' ')
            {
                gaps.push_back(TextPlace(cell));
                SetWall(board, cell, side, true);
            }

    const auto hasFreeGap = [&] {
        std::erase_if(gaps, [&](Cell place) { return board[place] != ' '; });
        return !gaps.empty();
    };
    if (board.Find('S').empty() && hasFreeGap())
        board[gaps.front()] = 'S';
    if (board.Find('G').empty() && hasFreeGap())
        board[std::ranges::max(
            gaps, {}, [start = board.Find('S').front()](Cell place) { return Steps(start, place); })] = 'G';
    return board;
}

Level Redrawn(Level level, const MazePlan& plan)
{
    if (level.board.Find('S').size() > 1)
        level.Only('S', Message("start"));  // which names the line of the second
    level.board = plan.Board();
    level.lines.clear();
    return level;
}
}
