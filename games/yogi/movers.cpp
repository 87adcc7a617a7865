#include "games/yogi/movers.h"

namespace yogi
{
Cell Shuttle::AfterMoves(std::int64_t moves) const
{
    const int round = Period() / pace;
    const auto phase = static_cast<int>((startOffset + moves + round) % round);
    return CellAt(std::clamp(std::min(phase, 2 * length + rest - phase), 0, length));
}

Nap NapAt(std::int64_t time)
{
    constexpr int stirsAt = 13;
    constexpr int wakesAt = 18;
    const std::int64_t hour = time % kNapPeriod;
    if (hour >= wakesAt)
        return Nap::Awake;
    return hour >= stirsAt ? Nap::Stirring : Nap::Asleep;
}
}
