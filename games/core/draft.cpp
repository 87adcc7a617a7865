#include "games/core/draft.h"

#include "games/core/board/path_search.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

namespace
{

Grid<char> BlankBoard(const Editing& editing, Size cells)
{
    if (editing.blank != nullptr)
        return editing.blank(cells);
    Grid<char> board(cells, editing.tools.front().symbol);
    for (const Cell cell : cells.Cells())
        if (editing.border != 0 && cells.IsOnEdge(cell))
            board[cell] = editing.border;
    return board;
}

/// A row of the same symbol is given as one box.
Landmarks LandmarksOfTool(const Grid<char>& board, const Tool& tool)
{
    Landmarks landmarks{tool.title};
    for (const Cell cell : board.Find(tool.symbol))
    {
        if (board.Holds(cell + Direction::Left, tool.symbol))
            continue;
        Cell last = cell;
        while (board.Holds(last + Direction::Right, tool.symbol))
            last = last + Direction::Right;
        if (last == cell)
            landmarks.places.push_back({FineCentre(cell, board.GetSize())});
        else
            landmarks.places.push_back(
                {FineCorner(cell, board.GetSize()), FineCorner({last.x + 1, last.y + 1}, board.GetSize())});
    }
    return landmarks;
}
}

Draft::Draft(const GameType& type, Level level)
    : m_type(&type), m_level(std::move(level)), m_savedText(LevelText(m_level))
{
    m_level.lines.clear();  // errors then count the board's own rows
    m_steps = {m_level};
}

Level Draft::Blank(const GameType& type)
{
    const Editing& editing = type.GetEditing();
    const Size cells = type.sizes.front();
    Draft draft(type, {.name = StoredText("My Level"), .board = BlankBoard(editing, cells)});
    const int inset = editing.border != 0 && editing.blank == nullptr ? 1 : 0;
    std::vector<Cell> corners{{cells.width - 1 - inset, inset}, {inset, cells.height - 1 - inset}};
    for (const Tool& tool : editing.tools)
        if (tool.kind == Tool::Kind::Single && !corners.empty())  // a game needs no more than its first two
        {
            draft.Paint({corners.back()}, tool);
            corners.pop_back();
        }
    for (const NumberProperty& number : editing.numbers)
        draft.SetNumber(number.key, number.defaultValue);
    return draft.GetLevel();
}

void Draft::SetBoard(Grid<char> board)
{
    if (board == m_level.board)
        return;
    m_level.board = std::move(board);
    for (const std::string& key : m_type->GetEditing().outdatedByEdits)
        m_level.properties.erase(key);
}

void Draft::Paint(Spot spot, const Tool& tool)
{
    const Editing& editing = m_type->GetEditing();
    if (!Cells().Contains(spot.cell))
        return;
    Grid<char> board = m_level.board;
    if (tool.kind == Tool::Kind::Single || tool.kind == Tool::Kind::Optional)
        for (const Cell old : board.Find(tool.symbol))
            board[old] = editing.tools.front().symbol;
    if (editing.paint != nullptr)
        editing.paint(board, spot, tool);
    else
        board[spot.cell] = tool.symbol;
    SetBoard(std::move(board));
}

void Draft::Fill(Spot spot, const Tool& tool)
{
    if (tool.kind == Tool::Kind::Single || tool.kind == Tool::Kind::Optional || !Cells().Contains(spot.cell))
        return Paint(spot, tool);
    const Editing& editing = m_type->GetEditing();
    Grid<char> board = m_level.board;
    const Grid<int> area = Distances(Cells(), {spot.cell}, [&](Cell from, Direction side) {
        return editing.joins != nullptr ? editing.joins(board, from, side)
                                        : board[from + side] == board[from];
    });
    for (const Cell cell : Cells().Cells())
    {
        if (area[cell] == kUnreachable)
            continue;
        if (editing.paint == nullptr)
            board[cell] = tool.symbol;
        else if (tool.kind == Tool::Kind::Many)
            editing.paint(board, {cell}, tool);
        else
            for (const Direction side : kDirections)
                editing.paint(board, {cell, side}, tool);
    }
    SetBoard(std::move(board));
}

void Draft::Resize(Size cells)
{
    RequireSize(cells, kSmallestSide);
    const Editing& editing = m_type->GetEditing();
    const Size old = m_level.board.GetSize();
    if (cells == Cells())
        return;
    // The right and bottom border moves with the edge.
    Grid<char> board = BlankBoard(editing, cells);
    const int border = editing.border != 0 ? 1 : 0;
    const Size kept{std::min(old.width, board.GetSize().width) - border,
                    std::min(old.height, board.GetSize().height) - border};
    for (const Cell cell : kept.Cells())
        board[cell] = m_level.board[cell];
    SetBoard(std::move(board));
}

void Draft::Describe(std::string_view name, std::string_view author, std::string_view comment)
{
    const auto oneLine = [](std::string_view text) { return Join(SplitWords(text), " "); };
    m_level.name = oneLine(name);
    m_level.author = oneLine(author);
    if (!m_level.comments.empty())
        m_level.comments.erase(m_level.comments.begin());
    if (!Trim(comment).empty())
        m_level.comments.insert(m_level.comments.begin(), oneLine(comment));
}

void Draft::SetNumber(const std::string& key, int value)
{
    m_level.properties[key] = std::to_string(value);
}

void Draft::EndStep()
{
    if (LevelText(m_level) == LevelText(m_steps[m_step]))
        return;
    m_steps.resize(++m_step);
    m_steps.push_back(m_level);
}

void Draft::Undo()
{
    EndStep();
    if (CanUndo())
        m_level = m_steps[--m_step];
}

void Draft::Redo()
{
    EndStep();
    if (CanRedo())
        m_level = m_steps[++m_step];
}

std::vector<Landmarks> LandmarksOf(const GameType& type, const Level& level)
{
    const Editing& editing = type.GetEditing();
    std::vector<Landmarks> all =
        editing.landmarks == nullptr ? std::vector<Landmarks>() : editing.landmarks(level);
    if (editing.paint == nullptr)
        for (std::size_t tool = 1; tool < editing.tools.size(); ++tool)
            all.push_back(LandmarksOfTool(level.board, editing.tools[tool]));
    std::erase_if(all, [](const Landmarks& landmarks) { return landmarks.places.empty(); });
    return all;
}

std::string LevelFileName(const std::string& levelName)
{
    return FileStem(levelName) + ".txt";
}
