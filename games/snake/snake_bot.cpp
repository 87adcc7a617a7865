#include "games/snake/snake_bot.h"

#include "games/snake/desert.h"
#include "games/snake/outlook.h"
#include "games/snake/snake_type.h"

namespace snake
{
namespace
{
/// Each meal on the way holds the tail up.
constexpr int kCaution = 4;

constexpr int kDepth = 3;

/// Whether there is still a way out kDepth steps after this one.
bool Survives(const Sands& sands, const Outlook& first, const std::vector<Cell>& foods)
{
    struct Try
    {
        Sands before;
        Direction way;
        int depth;
    };
    const int growth = Rules().growth;
    std::vector<Try> tries;
    if (first.hasWayOut)
        tries.push_back({sands, first.way, 1});
    while (!tries.empty())
    {
        auto [later, way, depth] = std::move(tries.back());
        tries.pop_back();
        const Cell next = later.Next(kPlayer, way);
        Serpent& snake = later.Snake(kPlayer);
        snake.Steering() = TurnQueue(way);
        snake.Grow(std::ranges::count(foods, next) > 0 ? growth : 0);
        snake.MoveTo(next);
        later.PassTime();
        for (const Outlook& outlook : OutlooksOf(later, kPlayer, kCaution))
        {
            if (outlook.hasWayOut && depth == kDepth)
                return true;
            if (outlook.hasWayOut)
                tries.push_back({later, outlook.way, depth + 1});
        }
    }
    return false;
}

std::vector<Direction> SafeWays(const SnakeGame& game)
{
    std::vector<Direction> ways;
    for (const Direction way : kDirections)
        if (way != Opposite(game.Snake().Heading()) &&
            !game.GetSands().CrashAt(game.GetSands().Next(kPlayer, way), kPlayer))
            ways.push_back(way);
    return ways;
}
}

std::vector<Command> SnakeBot::Decide(const SnakeGame& game)
{
    if (game.Snake().GetCrash())
        return {};
    if (game.Snake().IsAtStart())
        LearnTour(game);
    m_hunger = std::exchange(m_score, game.Score()) == game.Score() ? m_hunger + 1 : 0;
    if (SafeWays(game).empty())
        return {};
    const Direction way = m_tourLength > 0 ? AlongTour(game) : Foraging(game);
    return way == game.Snake().Heading() ? std::vector<Command>() : std::vector<Command>{Steer{way}};
}

void SnakeBot::LearnTour(const SnakeGame& game)
{
    // A tour takes too long for chains, and others would lie across it.
    const bool isQuick =
        IsJourney(game.GetSetup().options) && RulesOf(game.GetSetup().rulesVersion).chainSteps > 0;
    std::vector<Cell> tour = isQuick ? std::vector<Cell>() : ClosedTour(game.Board());
    if (!tour.empty() && tour[1] == game.Snake().Body().back())
        std::ranges::reverse(tour);
    m_tourLength = 0;
    m_placeOnTour = Grid<int>(game.Board().GetSize(), 0);
    for (const Cell cell : tour)
        m_placeOnTour[cell] = m_tourLength++;
}

/// The body always lies along the tour, in order, so the way ahead is free as far as the tail. While that
/// stretch is long, the snake cuts across it toward the food.
Direction SnakeBot::AlongTour(const SnakeGame& game) const
{
    const auto ahead = [&](Cell cell) {
        return (m_placeOnTour[cell] - m_placeOnTour[game.Snake().Head()] + m_tourLength) % m_tourLength;
    };
    const int spare = ahead(game.Snake().Body().back()) - static_cast<int>(game.Snake().Body().size()) -
                      std::max(m_tourLength / 4, 24);
    const int longestCut = std::max(1, std::min(ahead(game.Targets().at(0)), spare));
    return std::ranges::max(SafeWays(game), {}, [&](Direction way) {
        const int cut = ahead(game.Snake().Head() + way);
        return cut <= longestCut ? cut : -cut;
    });
}

/// Heads for the food by ways from which the tail can still be reached. When that has led nowhere for long,
/// it takes the risk, so that the game ends.
Direction SnakeBot::Foraging(const SnakeGame& game) const
{
    const int far = game.Board().GetSize().Area();
    const bool isDesperate = m_hunger > 2 * far;
    const std::vector<Cell> targets = game.Targets();
    std::vector<Outlook> outlooks = OutlooksOf(game.GetSands(), kPlayer, kCaution);
    std::ranges::stable_sort(outlooks, {},
                             [&](const Outlook& outlook) { return outlook.StepsToNearest(targets, far); });
    for (const Outlook& outlook : outlooks)
        if (isDesperate || Survives(game.GetSands(), outlook, targets))
            return outlook.way;
    return std::ranges::max(outlooks, {},
                            [](const Outlook& outlook) { return std::pair(outlook.hasWayOut, outlook.room); })
        .way;
}
}
