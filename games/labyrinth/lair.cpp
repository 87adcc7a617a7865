#include "games/labyrinth/lair.h"

#include "games/core/board/search.h"

namespace labyrinth
{
namespace
{
constexpr int kMostEscapeSearches = 24;
constexpr int kMostRangeSearchesOverAll = 200;

class Flight
{
public:
    struct State
    {
        Cell cell;
        int time = 0;  ///< In the player's steps.
    };

    Flight(const Labyrinth& labyrinth, Dragon dragon, Pace pace)
        : m_labyrinth(labyrinth), m_dragon(dragon), m_pace(pace), m_trail{dragon.At()}
    {
    }

    std::uint64_t Key(const State& state) const
    {
        return static_cast<std::uint64_t>(state.time) << 16U | m_labyrinth.GetSize().IndexOf(state.cell);
    }
    std::int64_t Priority(const State& state) const
    {
        return state.time + 2 * m_labyrinth.StepsToExit(state.cell);
    }
    bool IsGoal(const State& state) const { return state.cell == m_labyrinth.Exit(); }

    template <class Visit>
    void Expand(const State& state, Visit visit)
    {
        // The dragon is no faster than the player, so it is in at most these two cells during the step.
        const Cell before = DragonAt(state.time * m_pace.player);
        const Cell after = DragonAt((state.time + 1) * m_pace.player);
        for (const Cell cell : MovesFrom(state.cell))
            if (m_labyrinth.IsFloor(cell) && !IsDeadly(before, cell) && !IsDeadly(after, cell))
                visit({cell, state.time + 1});
    }

private:
    Cell DragonAt(int tick)
    {
        const auto step = static_cast<std::size_t>(tick / m_pace.dragon);
        while (m_trail.size() <= step)
        {
            m_dragon.Step(m_labyrinth);
            m_trail.push_back(m_dragon.At());
        }
        return m_trail[step];
    }

    const Labyrinth& m_labyrinth;
    Dragon m_dragon;
    Pace m_pace;
    std::vector<Cell> m_trail;
};

/// For each cell, one bit for each heading that the dragon can leave it with.
using Headings = Grid<std::uint8_t>;

std::uint8_t Bit(Direction heading)
{
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(heading));
}

using Stance = std::pair<Cell, Direction>;

std::vector<Stance> RangeFrom(const Labyrinth& labyrinth, Stance start)
{
    Headings seen(labyrinth.GetSize(), 0);
    seen[start.first] = Bit(start.second);
    std::vector<Stance> range{start};
    for (std::size_t index = 0; index < range.size(); ++index)
    {
        const Cell next = range[index].first + range[index].second;
        for (const Direction way : DragonsWays(labyrinth, next, range[index].second))
            if ((std::exchange(seen[next], seen[next] | Bit(way)) & Bit(way)) == 0)
                range.emplace_back(next, way);
    }
    return range;
}

bool IsThreat(const Labyrinth& labyrinth, const std::vector<Stance>& range)
{
    Grid<bool> reached(labyrinth.GetSize(), false);
    for (const auto& [cell, heading] : range)
        reached[cell] = true;
    return 2 * reached.Find(true).size() >= labyrinth.Floor().size() &&
           std::ranges::any_of(labyrinth.ShortestRoute(), [&](Cell cell) -> bool { return reached[cell]; });
}

std::vector<Stance> StancesOutOfSight(const Labyrinth& labyrinth)
{
    std::vector<Stance> stances;
    for (const Cell cell : labyrinth.Floor())
        for (const Direction heading : kDirections)
            if (KingSteps(cell, labyrinth.Start()) > kSight && labyrinth.IsFloor(cell + heading))
                stances.emplace_back(cell, heading);
    return stances;
}
}

Walk FindEscape(const Labyrinth& labyrinth, Dragon dragon, Pace pace)
{
    Flight flight(labyrinth, dragon, pace);
    const std::size_t budget = 2000 + 10 * static_cast<std::size_t>(labyrinth.GetSize().Area());
    return WalkThrough(Search(flight, {labyrinth.Start()}, budget).path);
}

Lair ChooseLair(const Labyrinth& labyrinth, Random random, Pace pace)
{
    if (const Verdict routes = labyrinth.CheckRoutes(); !routes.IsOk())
        return {routes};
    std::vector<Stance> stances = StancesOutOfSight(labyrinth);
    if (stances.empty())
        return {Verdict::Unplayable(
            Message("the dragon needs floor out of sight, more than 3 cells from the start"),
            labyrinth.Start())};
    random.Shuffle(stances);

    // Whatever a harmless start leads to is harmless too, so it is not tried.
    Headings harmless(labyrinth.GetSize(), 0);
    Dragon best(stances.front().first, stances.front().second, random.Next());
    int rangeSearches = 0;
    int escapeSearches = 0;
    for (const auto& [cell, heading] : stances)
    {
        if ((harmless[cell] & Bit(heading)) != 0)
            continue;
        if (++rangeSearches > kMostRangeSearchesOverAll || escapeSearches == kMostEscapeSearches)
            return {Verdict::Undecided(Message("the search for a fair start for the dragon gave up")), best};
        const std::vector<Stance> range = RangeFrom(labyrinth, {cell, heading});
        if (!IsThreat(labyrinth, range))
        {
            for (const auto& [reached, way] : range)
                harmless[reached] |= Bit(way);
            continue;
        }
        ++escapeSearches;
        best = Dragon(cell, heading, random.Next());
        if (!FindEscape(labyrinth, best, pace).empty())
            return {{}, best};
    }
    if (escapeSearches > 0)
        return {Verdict::Undecided(Message("the search found no escape from the dragon")), best};
    return {Verdict::Unplayable(Message("the dragon turns only at walls, and from no start can it reach half "
                                        "the floor and the shortest route"))};
}

Verdict CheckLabyrinth(const Level& level)
{
    return ChooseLair(Labyrinth(level), Random(0), {}).verdict;
}
}
