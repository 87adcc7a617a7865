// Moments in time, and their text.
#pragma once

#include <chrono>
#include <string>

using UnixTime = std::chrono::sys_time<std::chrono::milliseconds>;

inline UnixTime UnixTimeOf(std::int64_t milliseconds)
{
    return UnixTime(std::chrono::milliseconds(milliseconds));
}

/// For stamping what is stored. No rule may read it.
inline UnixTime UnixTimeNow()
{
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

/// "2026-01-31 18:05" in the local time zone.
std::string LocalDateText(UnixTime time);
/// "2026-01-31T17:05:09Z"
std::string UtcDateText(UnixTime time);
