#include "games/snake/snake_bot.h"

#include "games/core/board/path_search.h"
#include "games/snake/desert.h"

namespace snake
{
namespace
{
std::vector<Direction> SafeWays(const SnakeGame& game)
{
    std::vector<Direction> ways;
    for (const Direction way : kDirections)
        if (way != Opposite(game.Heading()) && !game.CrashAt(game.Head() + way))
            ways.push_back(way);
    return ways;
}
}

std::vector<Command> SnakeBot::Decide(const SnakeGame& game)
{
    if (game.GetCrash())
        return {};
    if (game.IsAtStart())
        LearnTour(game);
    m_hunger = std::exchange(m_score, game.Score()) == game.Score() ? m_hunger + 1 : 0;
    if (SafeWays(game).empty())
        return {};
    const Direction way = m_tourLength > 0 ? AlongTour(game) : Greedily(game);
    return way == game.Heading() ? std::vector<Command>() : std::vector<Command>{Steer{way}};
}

void SnakeBot::LearnTour(const SnakeGame& game)
{
    std::vector<Cell> tour = ClosedTour(game.Board());
    if (!tour.empty() && tour[1] == game.Body().back())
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
        return (m_placeOnTour[cell] - m_placeOnTour[game.Head()] + m_tourLength) % m_tourLength;
    };
    const int spare =
        ahead(game.Body().back()) - static_cast<int>(game.Body().size()) - std::max(m_tourLength / 4, 24);
    const int longestCut = std::max(1, std::min(ahead(game.Target().value_or(game.Head())), spare));
    return std::ranges::max(SafeWays(game), {}, [&](Direction way) {
        const int cut = ahead(game.Head() + way);
        return cut <= longestCut ? cut : -cut;
    });
}

/// Heads for the food by ways from which the tail can still be reached. When that has led nowhere for long,
/// it takes the risk, so that the game ends.
Direction SnakeBot::Greedily(const SnakeGame& game) const
{
    const Size size = game.Board().GetSize();
    const auto isFree = [&](Cell cell) { return !game.CrashAt(cell); };
    const Grid<int> toFood = DistancesOver(size, game.Target().value_or(game.Head()), isFree);
    const Grid<int> toTail = DistancesOver(size, game.Body().back(), isFree);
    const bool isDesperate = m_hunger > 2 * size.Area();
    return std::ranges::min(SafeWays(game), {}, [&](Direction way) {
        const Cell next = game.Head() + way;
        return std::tuple((toTail[next] == kUnreachable) != isDesperate, toFood[next] == kUnreachable,
                          toFood[next], isDesperate ? 0 : -toTail[next]);
    });
}
}
