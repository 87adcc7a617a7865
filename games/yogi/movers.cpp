#include "games/yogi/movers.h"

namespace yogi
{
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
