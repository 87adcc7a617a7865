// What moves in a park. Time is counted in Yogi's steps, and each place is a function of it alone.
#pragma once

#include "games/core/board/shuttle.h"

namespace yogi
{
/// A walking ranger takes one step in the time that Yogi takes this many.
inline constexpr int kWalkersPace = 3;
inline constexpr int kRunnersPace = 1;

/// The nappers of a park keep the same hours. Only one who is awake catches anybody.
enum class Nap
{
    Asleep,
    Stirring,
    Awake
};
inline constexpr int kNapPeriod = 30;
Nap NapAt(std::int64_t time);
}
