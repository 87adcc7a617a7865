// Snake's stars. Either mode earns them: Classic by food, and Journey by how a desert was crossed.
#include "games/snake/desert.h"
#include "games/snake/journey.h"
#include "games/snake/snake_type.h"

namespace snake
{
namespace
{
/// At any speed. For the third, the snake fills about an eighth of the sand.
std::array<std::int64_t, 3> FoodFor(const Level& level)
{
    const std::int64_t first = std::max<std::int64_t>(3, std::ssize(FoodCells(level.board)) / 26);
    return {first, 2 * first, 3 * first};
}

StarMarks SnakeMarks(const Level& level, const Options& options)
{
    // A desert's stars are the same in both modes, so each mark names both ways to it.
    const auto [first, second, third] = FoodFor(level);
    if (IsJourney(options))
        return {Message("The burrow (Classic: %s)", MiceText(first)), Message("No crash (%s)", second),
                Message("Also no beetle missed (%s)", third)};
    return {Message("%s (Journey: the burrow)", MiceText(first)), Message("%s (no crash)", MiceText(second)),
            Message("%s (no beetle missed)", MiceText(third))};
}

/// They carry no figure, as a desert's best result is that of Classic.
std::vector<EarnedStars> JudgeJourney(const GameType& type, const Journey& journey)
{
    std::vector<EarnedStars> earned;
    for (int number = 0; const Clearance& clearance : journey.Clearances())
        if (const auto level =
                type.PlaceOf(journey.GetSetup().levels.at(static_cast<std::size_t>(number++)).ContentKey()))
            earned.push_back({*level, StarsInOrder(clearance.harms == 0, !journey.MissedPrizeIn(number))});
    return earned;
}

std::vector<EarnedStars> JudgeSnake(const GameType& type, const PastGame& game)
{
    const Game& played = game.replayed();
    if (const auto* journey = dynamic_cast<const Journey*>(&played))
        return JudgeJourney(type, *journey);
    const Level& desert = played.CurrentLevel();
    const std::optional<std::size_t> level = type.PlaceOf(desert.ContentKey());
    if (!level)
        return {};
    const auto [first, second, third] = FoodFor(desert);
    const std::int64_t food = game.values.score;
    return {{*level, food >= first ? StarsInOrder(food >= second, food >= third) : Stars(), food}};
}
}

Message MiceText(std::int64_t mice)
{
    return Message(Plural("%s mouse", "%s mice"), mice);
}

StarRules SnakeStars()
{
    return {.solved = Plural("%2$s of %1$s desert", "%2$s of %1$s deserts"),
            .marks = SnakeMarks,
            .judge = JudgeSnake,
            .figureText = MiceText,
            .isLowerBetter = false};
}
}
