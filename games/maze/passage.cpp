#include "games/maze/passage.h"

#include "games/core/board/search.h"
#include "games/core/board/walker.h"
#include "games/maze/maze_game.h"

namespace maze
{
namespace
{
constexpr int kLeewayTicks = 10;
constexpr int kTicksPerSample = 5;
/// In thousandths of a cell. It covers what can happen between two samples.
constexpr int kMargin = 100;
constexpr std::size_t kMostStates = 60'000;
constexpr std::size_t kMostStillStates = 1'000'000;

class Crossing
{
public:
    struct State
    {
        Cell cell;
        std::int64_t tick = 0;
        Loot::Taken taken;
    };

    Crossing(const Maze& maze, const Movers& movers, const Loot& loot, Errand errand)
        : m_maze(maze), m_movers(movers), m_loot(loot), m_period(movers.Period(std::int64_t{1} << 30)),
          m_toGoal(maze.StepsToGoal())
    {
        for (std::size_t item = 0; item < loot.Items().size(); ++item)
            if (!loot.Items()[item].key && errand == Errand::GemsAndFlag)
                m_toGems.emplace_back(item, maze.StepsTo({loot.Items()[item].cell}));
    }

    std::uint64_t Key(const State& state) const
    {
        return static_cast<std::uint64_t>(state.tick % m_period) << 32U | state.taken.to_ullong() << 16U |
               m_maze.GetSize().IndexOf(state.cell);
    }

    /// It heads for the nearest gem that it still wants, and backs up if that leads into a trap.
    std::int64_t Priority(const State& state) const
    {
        std::int64_t gems = 0;
        int steps = m_toGoal[state.cell];
        for (const auto& [item, toGem] : m_toGems)
            if (!state.taken[item])
                steps = gems++ == 0 ? toGem[state.cell] : std::min(steps, toGem[state.cell]);
        return (gems << 32) + state.tick / kTicksPerCell + steps;
    }
    bool IsGoal(const State& state) const { return m_maze.IsGoal(state.cell); }

    template <class Visit>
    void Expand(const State& state, Visit visit)
    {
        const bool wantsGems =
            std::ranges::any_of(m_toGems, [&](const auto& gem) { return !state.taken[gem.first]; });
        for (const Cell cell : MovesFrom(state.cell))
            if ((cell == state.cell || !m_maze.HasWall(state.cell, Toward(state.cell, cell))) &&
                !(wantsGems && m_maze.IsGoal(cell)) && !m_loot.IsShut(cell, state.taken) &&
                IsClear(state, cell))
                visit({cell, state.tick + kTicksPerCell, AfterVisiting(cell, state.taken)});
    }

private:
    /// Gems that it does not want are left out, as they make no difference to the way.
    Loot::Taken AfterVisiting(Cell cell, Loot::Taken taken) const
    {
        for (std::size_t index = 0; const Loot::Item& item : m_loot.Items())
            if (const std::size_t bit = index++; item.cell == cell && (item.key || !m_toGems.empty()))
                taken.set(bit);
        return taken;
    }

    bool IsClear(const State& from, Cell to)
    {
        for (int part = 0; part <= kTicksPerCell; part += kTicksPerSample)
        {
            const Disc circle{Along(m_maze.Centre(from.cell), m_maze.Centre(to), part, kTicksPerCell),
                              m_maze.Length(kCircleRadius + kMargin)};
            for (const int slip : {-kLeewayTicks, 0, kLeewayTicks})
                if (Touches(m_maze, At(std::max<std::int64_t>(0, from.tick + part + slip)), circle))
                    return false;
        }
        return true;
    }

    const Obstacles& At(std::int64_t tick)
    {
        const auto [entry, isNew] = m_obstacles.try_emplace(tick % m_period);
        if (isNew)
            entry->second = m_movers.At(tick);
        return entry->second;
    }

    const Maze& m_maze;
    const Movers& m_movers;
    const Loot& m_loot;
    std::int64_t m_period;
    Grid<int> m_toGoal;
    std::vector<std::pair<std::size_t, Grid<int>>> m_toGems;  ///< Each with its index among the items.
    std::map<std::int64_t, Obstacles> m_obstacles;
};
}

Passage FindPassage(const Maze& maze, const Movers& movers, const Loot& loot, Errand errand)
{
    Crossing crossing(maze, movers, loot, errand);
    const std::size_t budget = movers.IsEmpty() ? kMostStillStates : kMostStates / (1 + movers.Count() / 10);
    const auto [end, path] = Search(crossing, {maze.Start()}, budget);
    if (end == SearchEnd::OverBudget)
        return {Verdict::Undecided(Message("the search gave up after %s positions", budget))};
    if (end == SearchEnd::Impossible && errand == Errand::GemsAndFlag)
        return {Verdict::Unplayable(Message("the gems cannot all be taken before the flag"))};
    if (end == SearchEnd::Impossible && loot.HasDoors())
        return {
            Verdict::Unplayable(Message("there is no way to the flag that finds each key before its door"))};
    if (end == SearchEnd::Impossible)
        return {
            Verdict::Unplayable(Message("the gates and patrols leave no way through at two cells a second"))};
    return {{}, WalkThrough(path)};
}

Verdict CheckMaze(const Level& level)
{
    const Maze maze(level);
    const Movers movers(level, maze);
    const Loot loot(level, maze);
    for (const Verdict& verdict : {movers.Placing(), loot.Placing(), CheckLayout(maze)})
        if (!verdict.IsOk())
            return verdict;
    const Verdict toFlag =
        movers.IsEmpty() && !loot.HasDoors() ? Verdict() : FindPassage(maze, movers, loot).verdict;
    return !toFlag.IsOk() || loot.GemsLeft({}).empty()
               ? toFlag
               : FindPassage(maze, movers, loot, Errand::GemsAndFlag).verdict;
}
}
