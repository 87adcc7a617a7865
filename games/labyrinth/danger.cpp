#include "games/labyrinth/danger.h"

#include "games/core/board/path_search.h"

namespace labyrinth
{
int DangerOf(const Labyrinth& labyrinth, Cell player, Cell dragon)
{
    if (Steps(player, dragon) > kEarshot)
        return 0;
    // Only the square round the player is searched, however large the labyrinth is.
    const auto inSquare = [&](Cell cell) {
        return Cell{cell.x - player.x + kEarshot, cell.y - player.y + kEarshot};
    };
    const auto isFloor = [&](Cell cell) {
        return labyrinth.IsFloor({cell.x + player.x - kEarshot, cell.y + player.y - kEarshot});
    };
    const int steps =
        DistancesOver({2 * kEarshot + 1, 2 * kEarshot + 1}, inSquare(player), isFloor)[inSquare(dragon)];
    return steps == kUnreachable ? 0 : DangerAt(steps);
}

bool Heart::Tick(int danger)
{
    m_sinceBeat = std::min(m_sinceBeat + 1, kSlowestTicks);
    if (danger == 0 || m_sinceBeat < kSlowestTicks - danger / 3)
        return false;
    m_sinceBeat = 0;
    return true;
}

double Heart::Pulse() const
{
    constexpr double fadingTicks = 14;
    return std::max(0.0, 1 - m_sinceBeat / fadingTicks);
}
}
