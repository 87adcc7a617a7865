// How near the dragon feels. It is a warning only, and decides nothing.
#pragma once

#include "games/labyrinth/labyrinth.h"

namespace labyrinth
{
/// In steps along the corridors. At their fastest, the player and the dragon close eight in half a second.
inline constexpr int kEarshot = 12;

/// 100 beside the dragon, falling evenly to 0 just out of earshot. A wall between them counts for the way
/// round it.
int DangerOf(const Labyrinth& labyrinth, Cell player, Cell dragon);

/// The danger at that many steps from the dragon.
constexpr int DangerAt(int steps)
{
    return std::clamp((kEarshot + 1 - steps) * 100 / kEarshot, 0, 100);
}

/// It beats once a second at the first sign of danger, and three times a second at the last.
class Heart
{
public:
    /// Returns whether it beats in this tick.
    bool Tick(int danger);

    /// 1 at a beat, fading to 0 before the next.
    double Pulse() const;

private:
    static constexpr int kSlowestTicks = 50;

    int m_sinceBeat = kSlowestTicks;
};
}
