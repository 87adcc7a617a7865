#include "games/snake/outlook.h"

namespace snake
{
namespace
{
constexpr int kRivalsSight = 7;
constexpr int kRivalsCaution = 4;
/// It does not count on a person to slip through just behind a tail.
constexpr int kPlayersLeeway = 6;
/// With no food in sight, it turns on this share of its steps, in percent.
constexpr int kRivalsRestlessness = 15;

/// For each cell, the steps until no snake lies there.
Grid<int> StepsUntilFree(const Sands& sands, int caution)
{
    Grid<int> until(sands.GetTerrain().GetSize(), 0);
    for (const Serpent& snake : sands.Snakes())
        for (int steps = static_cast<int>(snake.Body().size()) + snake.Growth() + caution;
             const Cell cell : snake.Body())
            until[cell] = until[sands.GetTerrain().OtherMouth(cell).value_or(cell)] = steps--;
    return until;
}

/// Whether the rival's step would leave the player no way out.
bool SealsPlayerIn(Sands sands, Cell next)
{
    sands.Snake(kRival).MoveTo(next);
    return std::ranges::none_of(OutlooksOf(sands, kPlayer, kPlayersLeeway), &Outlook::hasWayOut);
}
}

int Outlook::StepsToNearest(const std::vector<Cell>& cells, int otherwise) const
{
    int fewest = otherwise;
    for (const Cell cell : cells)
        if (steps[cell] != kUnreachable)
            fewest = std::min(fewest, steps[cell]);
    return fewest;
}

std::vector<Outlook> OutlooksOf(const Sands& sands, std::size_t seat, int caution)
{
    const Serpent& snake = sands.Snakes().at(seat);
    const Grid<int> untilFree = StepsUntilFree(sands, caution);
    std::vector<Outlook> outlooks;
    for (const Direction way : kDirections)
    {
        Outlook outlook{way, sands.Next(seat, way)};
        if (way == Opposite(snake.Heading()) || sands.CrashAt(outlook.next, seat))
            continue;
        outlook.steps = sands.GetTerrain().StepsFrom(outlook.next, [&](Cell cell, int steps) {
            if (untilFree[cell] > steps + 1 || sands.Stings(cell, steps + 1))
                return false;
            ++outlook.room;
            outlook.hasWayOut = outlook.hasWayOut || snake.Covers(cell);
            return true;
        });
        outlook.hasWayOut = outlook.hasWayOut || outlook.room > 2 * std::ssize(snake.Body()) + caution;
        outlooks.push_back(std::move(outlook));
    }
    return outlooks;
}

std::optional<Direction> RivalsWay(const Sands& sands, const std::vector<Cell>& foods, Random& random)
{
    const Serpent& player = sands.Snakes()[kPlayer];
    const Cell beforePlayer = sands.Next(kPlayer, player.Heading());
    std::vector<Outlook> outlooks = OutlooksOf(sands, kRival, kRivalsCaution);
    std::erase_if(outlooks, [&](const Outlook& outlook) { return outlook.next == beforePlayer; });
    if (outlooks.empty())
        return std::nullopt;
    random.Shuffle(outlooks);
    const bool isRestless = random.Percent(kRivalsRestlessness);
    const Cell fartherOn = sands.GetTerrain().Next(beforePlayer, player.Heading());
    std::ranges::stable_sort(outlooks, {}, [&](const Outlook& outlook) {
        return std::tuple(Steps(outlook.next, player.Head()) <= 1 || Steps(outlook.next, fartherOn) <= 1,
                          !outlook.hasWayOut, outlook.StepsToNearest(foods, kRivalsSight),
                          (outlook.way == sands.Snakes()[kRival].Heading()) == isRestless);
    });
    const auto fair = std::ranges::find_if(
        outlooks, [&](const Outlook& outlook) { return !SealsPlayerIn(sands, outlook.next); });
    return (fair == outlooks.end() ? outlooks.front() : *fair).way;
}
}
