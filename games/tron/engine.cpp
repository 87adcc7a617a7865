#include "games/tron/engine.h"

#include "games/core/board/path_search.h"
#include "games/tron/duel_search.h"
#include "games/tron/endgame.h"

namespace tron
{
namespace
{
/// The most that a bitboard holds. In a larger arena, the search sees this much around its own rider.
constexpr int kWidestView = 62;

/// The part of the arena that still matters, which shrinks as the game goes on.
struct View
{
    std::vector<Cell> cells;
    Cell corner;
    Size size;
    bool isDuel = false;

    unsigned Stride() const { return static_cast<unsigned>(size.width + 1); }
    unsigned BitOf(Cell cell) const
    {
        return static_cast<unsigned>(cell.y - corner.y) * Stride() + static_cast<unsigned>(cell.x - corner.x);
    }
};

View ViewOf(const Position& position)
{
    const Size arena = position.free.GetSize();
    const Cell low{std::max(0, std::min(position.own.x - kWidestView / 2, arena.width - kWidestView)),
                   std::max(0, std::min(position.own.y - kWidestView / 2, arena.height - kWidestView))};
    const auto isInSight = [&](Cell cell) {
        return Size{kWidestView, kWidestView}.Contains({cell.x - low.x, cell.y - low.y});
    };
    const auto canStep = [&](Cell from, Direction way) {
        return position.free[from + way] && isInSight(from + way);
    };

    View view;
    Grid<int> reach = Distances(arena, {position.own}, canStep);
    view.isDuel = isInSight(position.other) && std::ranges::any_of(kDirections, [&](Direction way) {
                      return reach.Contains(position.other + way) && reach[position.other + way] > 0;
                  });
    if (view.isDuel)
        reach = Distances(arena, {position.own, position.other}, canStep);

    Cell high = view.corner = position.own;
    for (const Cell cell : arena.Cells())
    {
        if (reach[cell] == kUnreachable)
            continue;
        view.corner = {std::min(view.corner.x, cell.x), std::min(view.corner.y, cell.y)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
        if (reach[cell] > 0)
            view.cells.push_back(cell);
    }
    view.size = {high.x - view.corner.x + 1, high.y - view.corner.y + 1};
    return view;
}

/// Returns the moves that it means to make. It takes the smallest of these bitboards that holds the view.
template <std::size_t Words, std::size_t... Larger>
std::vector<std::uint8_t> Plan(const Position& position, const View& view, Effort& effort, int mostRounds,
                               std::vector<std::uint8_t> known)
{
    if constexpr (sizeof...(Larger) > 0)
        if (view.Stride() * static_cast<unsigned>(view.size.height) > Bitboard<Words>::kBits)
            return Plan<Larger...>(position, view, effort, mostRounds, std::move(known));

    Bitboard<Words> free;
    for (const Cell cell : view.cells)
        free.Flip(view.BitOf(cell));
    if (!view.isDuel)
        return Endgame<Words>(free, view.Stride(), effort)
            .LongestPath(view.BitOf(position.own), std::move(known));
    const auto way = DuelSearch<Words>(free, view.Stride(), effort)
                         .BestWay(view.BitOf(position.own), view.BitOf(position.other), mostRounds);
    return way ? std::vector{*way} : std::vector<std::uint8_t>();
}

bool IsStillValid(const std::vector<std::uint8_t>& plan, Position position)
{
    return std::ranges::all_of(plan, [&](std::uint8_t way) {
        position.own = position.own + kDirections.at(way);
        if (!position.free.Holds(position.own, true))
            return false;
        position.free[position.own] = false;
        return true;
    });
}
}

std::optional<Direction> Engine::Choose(const Position& position, Effort effort, int mostRounds)
{
    if (!IsStillValid(m_plan, position))
        m_plan.clear();
    m_plan =
        Plan<2, 3, 4, 6, 9, 14, 22, 64>(position, ViewOf(position), effort, mostRounds, std::move(m_plan));
    if (m_plan.empty())
        return std::nullopt;
    const Direction way = kDirections.at(m_plan.front());
    m_plan.erase(m_plan.begin());
    return way;
}
}
