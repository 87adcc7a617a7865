#include "games/labyrinth/hunt/thief.h"

#include "games/core/board/path_search.h"

namespace labyrinth
{
namespace
{
constexpr Milliseconds kThiefsReaction{300};
/// How many steps it keeps from a dragon that is awake, and from how many on it sneaks.
constexpr int kBerth = 4;
constexpr int kSneakWithin = 13;
constexpr int kSneakPastSleeper = 13;
constexpr int kLookAhead = 14;

std::vector<Command> StepTo(const HuntGame& game, Cell next)
{
    return next == game.Player().At() ? std::vector<Command>()
                                      : std::vector<Command>{Steer{Toward(game.Player().At(), next)}};
}
}

std::unique_ptr<Thief> Thief::Master()
{
    auto master = std::make_unique<Thief>();
    master->m_isMaster = true;
    return master;
}

bool Thief::MayBeFloor(const HuntGame& game, Cell cell) const
{
    const Labyrinth& map = game.GetDen().Map();
    return m_isMaster || game.IsExplored(cell) ? map.IsFloor(cell) : !map.GetSize().IsOnEdge(cell);
}

Grid<int> Thief::StepsFrom(const HuntGame& game, Cell cell) const
{
    return DistancesOver(game.GetDen().Map().GetSize(), cell,
                         [&](Cell each) { return MayBeFloor(game, each); });
}

Thief::Impression Thief::Perceive(const HuntGame& game)
{
    const auto& [danger, way] = game.GetWarning();
    Impression& now = m_impressions.emplace_back();
    if (game.SeesDragon() || m_isMaster)
        now = {game.GetDragon().At(), game.GetDragon().GetMood()};
    else if (way && !m_isDeaf && game.Player().TicksLeft() > 0 && m_impressions.size() > 1 &&
             m_impressions[m_impressions.size() - 2].dragon)
        now = m_impressions[m_impressions.size() - 2];
    else if (way && !m_isDeaf)
    {
        // Somewhere on that side, as far off as it feels. A sleeper's snore tells it apart.
        const Cell goal = GoalOf(game);
        const Cell side = game.Player().At() + *way;
        const Grid<int> beyond = DistancesOver(game.GetDen().Map().GetSize(), side, [&](Cell cell) {
            return cell != game.Player().At() && MayBeFloor(game, cell);
        });
        now.dragon = std::ranges::min(beyond.Cells(), {}, [&, felt = danger](Cell cell) {
            return std::tuple(beyond[cell] == kUnreachable, std::abs(DangerAt(beyond[cell] + 1) - felt),
                              KingSteps(cell, game.Player().At()) <= kSight, Steps(cell, goal));
        });
        now.mood = game.GetDragon().GetMood() == Mood::Asleep ? Mood::Asleep : Mood::Prowling;
    }
    if (std::ssize(m_impressions) <= (m_isMaster ? 0 : kThiefsReaction / game.TickLength()))
        return {};
    const Impression aware = m_impressions.front();
    m_impressions.pop_front();
    return aware;
}

Cell Thief::GoalOf(const HuntGame& game) const
{
    if (m_isMaster && !game.Treasures().empty())
    {
        const Grid<int> steps = StepsFrom(game, game.Player().At());
        return std::ranges::min(game.Treasures(), {}, [&](Cell cell) { return steps[cell]; });
    }
    return game.HasKey() ? game.GetDen().Map().Exit() : game.GetDen().Key();
}

std::optional<Cell> Thief::Advance(const HuntGame& game, const std::function<bool(Cell)>& isSafe) const
{
    const Cell here = game.Player().At();
    if (game.IsUnlocking() && isSafe(here))
        return here;
    const Cell goal = GoalOf(game);
    for (const bool treadsOnBones : {false, true})
    {
        const auto isOpen = [&](Cell cell) {
            const bool isLoud = game.GetDen().HasBones(cell) && (m_isMaster || game.IsExplored(cell));
            return cell == here || (MayBeFloor(game, cell) && isSafe(cell) && (treadsOnBones || !isLoud));
        };
        const std::vector<Cell> way = PathToSource(DistancesOver(game.GetDen().Map().GetSize(), goal, isOpen),
                                                   here, [](Cell, Direction) { return true; });
        if (isOpen(goal) && way.size() > 1)
            return way[1];
    }
    return std::nullopt;
}

/// Toward the place farthest from the dragon that it can reach first. The start is better than any.
Cell Thief::Retreat(const HuntGame& game, const Grid<int>& fromDragon) const
{
    const Labyrinth& map = game.GetDen().Map();
    const Cell here = game.Player().At();
    const Grid<int> mine = StepsFrom(game, here);
    const auto isMine = [&](Cell cell) {
        return cell == here ||
               (mine[cell] != kUnreachable && mine[cell] <= kLookAhead && mine[cell] < fromDragon[cell]);
    };
    const Grid<int> reach = DistancesOver(map.GetSize(), here, isMine);
    const Cell refuge = std::ranges::max(reach.Cells(), {}, [&](Cell cell) {
        return std::tuple(reach[cell] != kUnreachable, cell == map.Start(),
                          fromDragon[cell] + (game.IsExplored(cell) ? 3 : 0), -reach[cell]);
    });
    const std::vector<Cell> way = PathToSource(reach, refuge, [](Cell, Direction) { return true; });
    return way.size() > 1 ? way[way.size() - 2] : here;
}

std::vector<Command> Thief::Decide(const HuntGame& game)
{
    const auto [dragon, mood] = Perceive(game);
    if (game.Player().TicksLeft() > 1)
        return {};
    const Cell here = game.Player().At();
    bool sneaks = false;
    std::optional<Cell> next;
    if (!dragon)
        next = Advance(game, [](Cell) { return true; });
    else if (const Grid<int> fromDragon = StepsFrom(game, *dragon); mood == Mood::Asleep)
    {
        sneaks = fromDragon[here] <= kSneakPastSleeper;
        next = Advance(game, [&](Cell cell) { return fromDragon[cell] != 0; });
    }
    else
    {
        const bool flees = mood == Mood::Roaring || mood == Mood::Charging;
        sneaks = !flees && fromDragon[here] <= kSneakWithin;
        if (!flees)
            next = Advance(game,
                           [&](Cell cell) { return fromDragon[cell] > std::min(kBerth, fromDragon[here]); });
        if (!next && (flees || fromDragon[here] <= kBerth + 2))
            next = Retreat(game, fromDragon);
    }
    std::vector<Command> commands = StepTo(game, next.value_or(here));
    if (sneaks != game.IsCovered())
        commands.emplace_back(kCover());
    return commands;
}

std::vector<Command> Runner::Decide(const HuntGame& game)
{
    const Labyrinth& map = game.GetDen().Map();
    if (game.Player().TicksLeft() > 1)
        return {};
    const auto isOpen = [&](Cell cell) { return map.IsFloor(cell) && cell != game.GetDen().Lair(); };
    const std::optional<Steer> step = WalkRoundTo(
        game.Player().At(), game.HasKey() ? map.Exit() : game.GetDen().Key(), map.GetSize(), isOpen);
    return step ? std::vector<Command>{*step} : std::vector<Command>();
}
}
