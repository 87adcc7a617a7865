// Labyrinth's stars: for the escape, and for two times that the shortest way sets.
#include "games/labyrinth/labyrinth.h"
#include "games/labyrinth/labyrinth_type.h"

namespace labyrinth
{
namespace
{
/// They leave room for wrong turnings in the dark, and for waiting while the dragon passes.
std::array<Milliseconds, 2> TimesFor(const Level& level)
{
    constexpr Milliseconds step{160};
    const Milliseconds shortest = step * std::ssize(Labyrinth(level).ShortestRoute());
    return {TimeMark(5 * shortest + Milliseconds(10'000)), TimeMark(2 * shortest + Milliseconds(5000))};
}

StarGoals LabyrinthGoals(const Level& level, const Options& /*options*/)
{
    const auto [second, third] = TimesFor(level);
    return {{{Message("Find the way out")}, TimeGoal(second), TimeGoal(third)}};
}

std::vector<EarnedStars> JudgeLabyrinth(const GameType& type, const PastGame& game)
{
    return StarsOfCampaign(type, game.replayed(), [](const Level& level, const Clearance& clearance) {
        const auto [second, third] = TimesFor(level);
        return FirstStarAnd(clearance.time <= second, clearance.time <= third);
    });
}
}

StarRules LabyrinthStars()
{
    return {.goals = LabyrinthGoals, .judge = JudgeLabyrinth, .comeEarly = true};
}
}
