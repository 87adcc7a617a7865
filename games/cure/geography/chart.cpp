#include "games/cure/geography/chart.h"

#include "games/core/board/path_search.h"
#include "games/core/board/search.h"

#include <functional>
#include <numeric>

namespace cure
{
namespace
{
constexpr int kUnitsPerSquare = 50;

Cell SquareOf(Cell place)
{
    return {place.x / kUnitsPerSquare, place.y / kUnitsPerSquare};
}

Cell MiddleOf(Cell square)
{
    return {square.x * kUnitsPerSquare + kUnitsPerSquare / 2,
            square.y * kUnitsPerSquare + kUnitsPerSquare / 2};
}

/// Where the outline crosses a line across the map, from left to right.
std::vector<int> Crossings(const Outline& outline, int y)
{
    std::vector<int> crossings;
    for (Cell from = outline.back(); const Cell to : outline)
    {
        if ((from.y > y) != (to.y > y))
            crossings.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
        from = to;
    }
    std::ranges::sort(crossings);
    return crossings;
}

std::int64_t AreaOf(const Country& country)
{
    std::int64_t total = 0;
    for (const Outline& outline : country.outlines)
    {
        std::int64_t twice = 0;
        for (Cell from = outline.back(); const Cell to : outline)
        {
            twice += std::int64_t{from.x} * to.y - std::int64_t{to.x} * from.y;
            from = to;
        }
        total += std::abs(twice) / 2;
    }
    return total;
}

/// A search that leans hard toward the goal: a route only has to look right, and must not hold up a frame.
struct RouteSearch
{
    struct State
    {
        Cell square;
        int cost = 0;
    };

    Size size;
    Cell goal;
    std::function<int(Cell)> costOf;

    std::size_t Key(const State& state) const { return size.IndexOf(state.square); }
    std::int64_t Priority(const State& state) const
    {
        return state.cost + 8 * (KingSteps(state.square, goal) + Steps(state.square, goal));
    }
    bool IsGoal(const State& state) const { return state.square == goal; }

    template <class Visit>
    void Expand(const State& state, Visit visit) const
    {
        for (const Direction way : kDirections)
            for (const auto& [square, length] :
                 {std::pair(state.square + way, 5), {state.square + way + Turned(way, 1), 7}})
                if (const int cost = size.Contains(square) ? costOf(square) : 0; cost > 0)
                    visit({square, state.cost + cost * length});
    }
};
}

Chart::Chart(const World& world)
    : m_drawingOrder(world.countries.size()),
      m_owners({world.cells.width * kMapUnitsPerCell / kUnitsPerSquare + 1,
                world.cells.height * kMapUnitsPerCell / kUnitsPerSquare + 1},
               kSea)
{
    std::vector<std::int64_t> areas;
    for (const Country& country : world.countries)
    {
        areas.push_back(AreaOf(country));
        m_centres.push_back(country.centre);
    }
    std::iota(m_drawingOrder.begin(), m_drawingOrder.end(), 0);
    std::ranges::stable_sort(m_drawingOrder, std::greater(),
                             [&](std::size_t country) { return areas[country]; });
    for (const std::size_t country : m_drawingOrder)
    {
        for (const Outline& outline : world.countries[country].outlines)
            Fill(outline, country);
        m_owners[SquareOf(m_centres[country])] = static_cast<std::int16_t>(country);
    }
    FindOcean();
}

/// The ocean is the sea that joins the map's edge. On a coarse map that leaves out lakes, and some
/// narrow-mouthed seas.
void Chart::FindOcean()
{
    const Size size = m_owners.GetSize();
    const Grid<int> fromEdge =
        DistancesOver(size, {0, 0}, [&](Cell square) { return m_owners[square] == kSea; });
    std::vector<Cell> ocean = size.Cells();
    std::erase_if(ocean, [&](Cell square) { return fromEdge[square] == kUnreachable; });
    m_stepsToOcean = Distances(size, std::move(ocean), [](Cell, Direction) { return true; });
}

void Chart::Fill(const Outline& outline, std::size_t country)
{
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Cell::y);
    for (int row = SquareOf(top).y; row <= SquareOf(bottom).y; ++row)
    {
        const std::vector<int> crossings = Crossings(outline, MiddleOf({0, row}).y);
        for (std::size_t end = 1; end < crossings.size(); end += 2)
            for (int x = (crossings[end - 1] + kUnitsPerSquare / 2) / kUnitsPerSquare;
                 MiddleOf({x, row}).x < crossings[end]; ++x)
                m_owners[{x, row}] = static_cast<std::int16_t>(country);
    }
}

/// 0 where the route may not go. Ships keep a little off the shore.
int Chart::CostOf(Cell square, bool bySea) const
{
    if (!bySea)
        return m_owners[square] == kSea ? 0 : 1;
    if (m_owners[square] != kSea)
        return 0;
    return std::ranges::all_of(kDirections, [&](Direction way) { return m_owners.Holds(square + way, kSea); })
               ? 1
               : 4;
}

std::vector<Waypoint> Chart::Route(std::size_t from, std::size_t to, bool bySea) const
{
    std::vector<Cell> squares = WayToShore(from, bySea);
    const std::vector<Cell> lastLeg = WayToShore(to, bySea);
    RouteSearch search{m_owners.GetSize(), lastLeg.back(),
                       [&](Cell square) { return CostOf(square, bySea); }};
    const auto crossing = Search(search, {squares.back()}, 12'000).path;
    if (crossing.empty())
        return {};
    for (const RouteSearch::State& state : crossing)
        squares.push_back(state.square);
    squares.insert(squares.end(), lastLeg.rbegin(), lastLeg.rend());
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());

    std::vector<Waypoint> route(squares.size());
    std::ranges::transform(squares, route.begin(), [&](Cell square) {
        return Waypoint{MiddleOf(square), m_owners[square] == kSea};
    });
    return route;
}

std::vector<Cell> Chart::WayToShore(std::size_t country, bool bySea) const
{
    const Cell centre = SquareOf(m_centres[country]);
    const std::vector<Cell> way =
        bySea ? PathToSource(m_stepsToOcean, centre, [](Cell, Direction) { return true; })
              : std::vector<Cell>();
    return way.empty() ? std::vector{centre} : way;
}

std::optional<std::size_t> CountryAt(const World& world, const Chart& chart, Cell place)
{
    std::optional<std::size_t> smallest;
    for (const std::size_t country : chart.DrawingOrder())
        for (const Outline& outline : world.countries[country].outlines)
            if (std::ranges::count_if(Crossings(outline, place.y), [&](int x) { return x > place.x; }) % 2 ==
                1)
                smallest = country;
    return smallest;
}
}
