#include "games/labyrinth/explorer.h"

namespace labyrinth
{
namespace
{
constexpr Milliseconds kReactionTime{300};

/// In ticks: for how long it reckons with a dragon that has gone out of sight, and how long it listens
/// between steps.
constexpr int kMemory = 80;
constexpr int kListening = 32;

/// It slows down when it hears an unseen dragon this near.
constexpr int kWary = DangerAt(8);

constexpr int kStepsAhead = 10;

template <class Item>
void AddOnce(std::vector<Item>& items, const Item& item)
{
    if (std::ranges::count(items, item) == 0)
        items.push_back(item);
}

/// Wherever the dragon may be after each of its steps from a cell and heading.
std::vector<std::vector<Cell>> HauntsOf(const Labyrinth& map, std::pair<Cell, Direction> start,
                                        std::int64_t steps)
{
    std::vector<std::vector<Cell>> haunts;
    for (std::vector stances{start}; std::ssize(haunts) <= steps;)
    {
        haunts.emplace_back();
        for (const auto& [cell, heading] : std::exchange(stances, {}))
        {
            AddOnce(haunts.back(), cell);
            const Cell next = map.IsFloor(cell + heading) ? cell + heading : cell;
            for (const Direction way : DragonsWays(map, next, heading))
                AddOnce(stances, {next, way});
        }
    }
    return haunts;
}
}

Explorer::Impression Explorer::Perceive(const LabyrinthGame& game)
{
    if (std::exchange(m_level, game.LevelNumber()) != game.LevelNumber())
    {
        m_belief.board = Grid<char>(game.GetLabyrinth().GetSize(), '.');
        for (const Cell cell : m_belief.board.Cells())
            if (m_belief.board.GetSize().IsOnEdge(cell))
                m_belief.board[cell] = '#';
        m_impressions.assign(static_cast<std::size_t>(kReactionTime / game.TickLength()), {});
        m_lastSighting.reset();
    }
    for (const Cell cell : game.Visible())
        m_belief.board[cell] = game.GetLabyrinth().IsFloor(cell) ? '.' : '#';

    Impression& now = m_impressions.emplace_back(Impression{.danger = m_isDeaf ? 0 : game.Danger()});
    if (const Dragon& dragon = game.GetDragon(); game.IsVisible(dragon.At()))
        now.dragon = {dragon.At(), dragon.Heading(), game.TicksInLevel()};
    const Impression aware = m_impressions.front();
    m_impressions.pop_front();
    return aware;
}

std::vector<Command> Explorer::Decide(const LabyrinthGame& game)
{
    const auto [dragon, danger] = Perceive(game);
    if (dragon)
        m_lastSighting = dragon;
    else if (m_lastSighting && game.TicksInLevel() - m_lastSighting->tick > kMemory)
        m_lastSighting.reset();

    const bool listens = !m_lastSighting && danger >= kWary && game.Ticks() - m_lastStep < kListening;
    if (game.Player().TicksLeft() > 1 || listens)
        return {};
    const Cell move = BestMove(game);
    if (move == game.Player().At())
        return {};
    m_lastStep = game.Ticks();
    return {Steer{Toward(game.Player().At(), move)}};
}

Cell Explorer::BestMove(const LabyrinthGame& game) const
{
    const Labyrinth map(m_belief);
    const Pace pace = game.GetPace();
    const auto dragonStepsAfter = [&](int steps) {
        return (game.TicksInLevel() + std::int64_t{steps} * pace.player) / pace.dragon -
               m_lastSighting.value_or(Sighting()).tick / pace.dragon;
    };
    const auto haunts = m_lastSighting ? HauntsOf(map, {m_lastSighting->cell, m_lastSighting->heading},
                                                  dragonStepsAfter(kStepsAhead + 1))
                                       : std::vector<std::vector<Cell>>();
    const auto isSafe = [&](Cell cell, int step) {
        const auto isDeadlyAfter = [&](int steps) {
            return std::ranges::any_of(haunts[static_cast<std::size_t>(dragonStepsAfter(steps))],
                                       [&](Cell haunt) { return IsDeadly(haunt, cell); });
        };
        return map.IsFloor(cell) && (haunts.empty() || (!isDeadlyAfter(step) && !isDeadlyAfter(step + 1)));
    };

    // Lower is better: the steps that it cannot be sure to survive, and how far it then is from the exit.
    const auto costOf = [&](Cell move) {
        std::vector<Cell> reach{move};
        int survived = isSafe(move, 0) ? 1 : 0;
        for (; survived > 0 && survived < kStepsAhead && !haunts.empty() &&
               std::ranges::count(reach, map.Exit()) == 0;
             ++survived)
        {
            std::vector<Cell> next;
            for (const Cell cell : reach)
                for (const Cell onward : MovesFrom(cell))
                    if (isSafe(onward, survived))
                        AddOnce(next, onward);
            if (next.empty())
                return std::tuple(kStepsAhead - survived, 0, 0);
            reach = std::move(next);
        }
        if (survived == 0)
            return std::tuple(kStepsAhead + (map.IsFloor(move) ? 0 : 1), 0, 0);
        return std::tuple(
            0, map.StepsToExit(std::ranges::min(reach, {}, [&](Cell cell) { return map.StepsToExit(cell); })),
            map.StepsToExit(move));
    };
    return std::ranges::min(MovesFrom(game.Player().At()), {}, costOf);
}
}
