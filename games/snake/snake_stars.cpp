#include "games/snake/snake_stars.h"

#include "games/snake/desert.h"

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

std::string MiceText(std::int64_t mice)
{
    return std::to_string(mice) + (mice == 1 ? " mouse" : " mice");
}

std::array<std::string, 3> SnakeMarks(const Level& level)
{
    const auto [first, second, third] = FoodFor(level);
    return {"Eat " + MiceText(first), "Eat " + MiceText(second), "Eat " + MiceText(third)};
}

std::vector<Feat> SnakeFeats(const GameType& type, const PastGame& game)
{
    const Level& desert = game.replayed().CurrentLevel();
    const std::optional<std::size_t> level = type.IndexOfShipped(desert);
    if (!level)
        return {};
    const auto [first, second, third] = FoodFor(desert);
    const std::int64_t food = game.values.score;
    return {{*level, food >= first ? StarsInOrder(food >= second, food >= third) : Stars(), food}};
}
}

StarRules SnakeStars()
{
    return {.levels = "deserts",
            .marks = SnakeMarks,
            .feats = SnakeFeats,
            .figureText = MiceText,
            .isLowerBetter = false};
}
}
