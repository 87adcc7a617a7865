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

class Crossing
{
public:
    struct State
    {
        Cell cell;
        std::int64_t tick = 0;
    };

    Crossing(const Maze& maze, const Movers& movers)
        : m_maze(maze), m_movers(movers), m_period(movers.Period(std::int64_t{1} << 30)),
          m_toGoal(maze.StepsToGoal())
    {
    }

    std::int64_t Key(const State& state) const
    {
        return state.tick % m_period * m_maze.GetSize().Area() +
               static_cast<std::int64_t>(m_maze.GetSize().IndexOf(state.cell));
    }

    std::int64_t Priority(const State& state) const
    {
        return state.tick / kTicksPerCell + m_toGoal[state.cell];
    }
    bool IsGoal(const State& state) const { return m_maze.IsGoal(state.cell); }

    template <class Visit>
    void Expand(const State& state, Visit visit)
    {
        for (const Cell cell : MovesFrom(state.cell))
            if ((cell == state.cell || !m_maze.HasWall(state.cell, Toward(state.cell, cell))) &&
                IsClear(state, cell))
                visit({cell, state.tick + kTicksPerCell});
    }

private:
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
    std::int64_t m_period;
    Grid<int> m_toGoal;
    std::map<std::int64_t, Obstacles> m_obstacles;
};
}

Passage FindPassage(const Maze& maze, const Movers& movers)
{
    Crossing crossing(maze, movers);
    const std::size_t budget = kMostStates / (1 + (movers.Gateways().size() + movers.Tracks().size()) / 10);
    const auto [end, path] = Search(crossing, {maze.Start()}, budget);
    if (end == SearchEnd::OverBudget)
        return {Verdict::Undecided(Message("the search gave up after %s positions", budget))};
    if (end == SearchEnd::Impossible)
        return {
            Verdict::Unplayable(Message("the gates and patrols leave no way through at two cells a second"))};
    return {{}, WalkThrough(path)};
}

Verdict CheckMaze(const Level& level)
{
    const Maze maze(level);
    const Movers movers(level, maze);
    const Verdict layout = movers.Placing().IsOk() ? CheckLayout(maze) : movers.Placing();
    return !layout.IsOk() || movers.IsEmpty() ? layout : FindPassage(maze, movers).verdict;
}
}
