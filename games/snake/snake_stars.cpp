// Snake's stars. Either mode earns them: Classic by food, and Journey by how a desert was crossed.
#include "games/snake/desert.h"
#include "games/snake/journey.h"
#include "games/snake/snake_type.h"

namespace snake
{
namespace
{
constexpr int kJumps = 6;

/// At any speed. For the third, the snake fills about an eighth of the sand.
std::array<std::int64_t, 3> FoodFor(const Level& level)
{
    const std::int64_t first =
        std::max<std::int64_t>(3, std::ssize(FoodCells(Terrain(PlainDesert(level)))) / 26);
    return {first, 2 * first, 3 * first};
}

StarGoal MiceGoal(std::int64_t mice)
{
    return {Message(Plural("Eat %s mouse", "Eat %s mice"), mice), [mice](const Game& game) {
                return game.IsOver() && game.Score() < mice
                           ? Message(Plural("%s mouse short", "%s mice short"), mice - game.Score())
                           : Message();
            }};
}

Message MealsLeft(const Game& game)
{
    const int meals = game.As<Journey>().Player().toEat;
    return game.IsOver() && meals > 0 ? Message(Plural("%s meal short", "%s meals short"), meals) : Message();
}

Message Crashes(const Game& game)
{
    return game.HarmsInLevel() > 0 ? Message(Plural("%s crash", "%s crashes"), game.HarmsInLevel())
                                   : Message();
}

/// A desert's third star: so much of one of the feats.
struct Challenge
{
    Message text;
    int Feats::*feat;
    int needed;
};

Challenge ChallengeOf(const Level& level)
{
    const int number = 1 + static_cast<int>(SnakeType().PlaceOf(level.ContentKey()).value_or(0));
    if (number == 5 || number == 8)
        return {Message("Trap the cobra"), &Feats::trappings, 1};
    if (number == 6)
        return {Message("Go through a tunnel %s times", kJumps), &Feats::jumps, kJumps};
    if (HasOpenEdges(level))
        return {Message("Cross the edge %s times", kJumps), &Feats::jumps, kJumps};
    return {Message(Plural("Make a chain of %s meal", "Make a chain of %s meals"), 9 + number),
            &Feats::longestChain, 9 + number};
}

StarGoal GoalOf(const Challenge& challenge)
{
    return {challenge.text, [challenge](const Game& game) {
                const int done = game.As<Journey>().FeatsIn(game.LevelNumber()).*challenge.feat;
                return game.IsOver() && done < challenge.needed && challenge.needed > 1
                           ? Message("you got to %s", done)
                           : Message();
            }};
}

StarGoals SnakeGoals(const Level& level, const Options& options)
{
    if (IsJourney(options))
        return {{{Message("Reach the burrow"), MealsLeft},
                 {Message("Never crash"), Crashes},
                 GoalOf(ChallengeOf(level))}};
    const auto [first, second, third] = FoodFor(level);
    return {MiceGoal(first), MiceGoal(second), MiceGoal(third)};
}

std::vector<EarnedStars> JudgeJourney(const GameType& type, const Journey& journey)
{
    std::vector<EarnedStars> earned;
    for (int number = 0; const Clearance& clearance : journey.Clearances())
    {
        const Level& desert = journey.GetSetup().levels.at(static_cast<std::size_t>(number++));
        const Feats& feats = journey.FeatsIn(number);
        const Challenge challenge = ChallengeOf(desert);
        const bool third = journey.GetRules().chainSteps > 0 ? feats.*challenge.feat >= challenge.needed
                                                             : !feats.missedPrize;
        if (const auto level = type.PlaceOf(desert.ContentKey()); level && journey.Players() == 1)
            earned.push_back({*level, FirstStarAnd(clearance.harms == 0, third)});
    }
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
    return {{*level, food >= first ? FirstStarAnd(food >= second, food >= third) : Stars()}};
}
}

StarRules SnakeStars()
{
    return {.goals = SnakeGoals, .judge = JudgeSnake, .comeEarly = true};
}
}
