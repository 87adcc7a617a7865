// The time that the stores stamp their rows with.
#pragma once

#include "games/core/support/dates.h"

inline UnixTime UnixTimeNow()
{
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}
