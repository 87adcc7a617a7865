// Labyrinth's stars: for the escape; in the hunt for treasure and stealth, and in Classic for two times.
#include "games/labyrinth/hunt/hunt_game.h"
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

Message TreasureLeft(const Game& game)
{
    const std::size_t left = game.As<HuntGame>().Treasures().size();
    return game.IsOver() && left > 0 ? Message(Plural("%s chest left", "%s chests left"), left) : Message();
}

Message TimesSeen(const Game& game)
{
    const int roars = game.As<HuntGame>().Roars();
    return roars > 0 ? Message(Plural("seen %s time", "seen %s times"), roars) : Message();
}

StarGoals LabyrinthGoals(const Level& level, const Options& options)
{
    if (IsHunt(options))
        return {{{Message("Escape with the key")},
                 {Message("Take all the treasure"), TreasureLeft},
                 {Message("Never be seen"), TimesSeen}}};
    const auto [second, third] = TimesFor(level);
    return {{{Message("Find the way out")}, TimeGoal(second), TimeGoal(third)}};
}

std::vector<EarnedStars> JudgeLabyrinth(const GameType& type, const PastGame& game)
{
    const Game& played = game.replayed();
    if (const auto* hunt = dynamic_cast<const HuntGame*>(&played))
    {
        const std::optional<std::size_t> level = type.PlaceOf(hunt->CurrentLevel().ContentKey());
        if (!level || !hunt->IsVictory())
            return {};
        return {{*level, FirstStarAnd(hunt->Treasures().empty(), hunt->Roars() == 0)}};
    }
    return StarsOfCampaign(type, played, [](const Level& level, const Clearance& clearance) {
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
