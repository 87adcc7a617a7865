#include "games/yogi/park.h"

namespace yogi
{
namespace
{
constexpr std::size_t kMostRangers = 2000;
}

Cell Ranger::At(std::int64_t step) const
{
    const auto phase = static_cast<int>((startOffset + step + Period()) % Period());
    const int offset = phase <= length ? phase : 2 * length - phase;
    return {first.x + Offset(along).x * offset, first.y + Offset(along).y * offset};
}

bool Ranger::EverReaches(Cell cell) const
{
    return cell.x >= first.x - 1 && cell.y >= first.y - 1 && cell.x <= Last().x + 1 && cell.y <= Last().y + 1;
}

Park::Park(const Level& level)
    : m_board(level.board), m_entrance(level.Only('E', "entrance")), m_passers(GetSize(), {})
{
    for (const Cell cell : m_board.Cells())
    {
        if (m_board[cell] != 'H' && m_board[cell] != 'V')
            continue;
        if (m_rangers.size() == kMostRangers)
            throw InputError("the park has " +
                             std::to_string(m_board.Find('H').size() + m_board.Find('V').size()) +
                             " rangers, and the limit is " + std::to_string(kMostRangers) +
                             "; the first too many is at " + PlaceText(cell));
        AddRanger(cell, m_board[cell] == 'H' ? Direction::Right : Direction::Down);
    }
}

void Park::AddRanger(Cell cell, Direction along)
{
    Ranger ranger{cell, along};
    for (; IsOpen(ranger.first + Opposite(along)); ranger.first = ranger.first + Opposite(along))
        ++ranger.startOffset;
    for (Cell last = ranger.first; IsOpen(last + along); last = last + along)
        ++ranger.length;

    for (int y = ranger.first.y - 1; y <= ranger.Last().y + 1; ++y)
        for (int x = ranger.first.x - 1; x <= ranger.Last().x + 1; ++x)
            if (m_board.Contains({x, y}))
                m_passers[{x, y}].push_back(static_cast<std::uint16_t>(m_rangers.size()));
    m_rangers.push_back(ranger);
}

bool Park::IsAlwaysWatched(Cell cell) const
{
    return std::ranges::any_of(m_passers[cell], [&](std::size_t index) {
        return KingSteps(m_rangers[index].first, cell) <= 1 && KingSteps(m_rangers[index].Last(), cell) <= 1;
    });
}

bool Park::IsWatched(Cell cell, std::int64_t step) const
{
    return std::ranges::any_of(m_passers[cell],
                               [&](std::size_t ranger) { return m_rangers[ranger].Reaches(cell, step); });
}
}
