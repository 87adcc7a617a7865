#include "games/yogi/movers.h"

namespace yogi
{
Cell Shuttle::AfterMoves(std::int64_t moves) const
{
    const int round = Period() / pace;
    const auto phase = static_cast<int>((startOffset + moves + round) % round);
    const int offset = std::clamp(std::min(phase, 2 * length + rest - phase), 0, length);
    return {first.x + Offset(along).x * offset, first.y + Offset(along).y * offset};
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
