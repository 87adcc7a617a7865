#include "games/core/support/dates.h"

#include <array>
#include <ctime>

namespace
{
std::string DateText(UnixTime time, bool local, const char* format)
{
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm parts{};
#ifdef _WIN32
    const bool valid = (local ? localtime_s(&parts, &seconds) : gmtime_s(&parts, &seconds)) == 0;
#else
    const bool valid = (local ? localtime_r(&seconds, &parts) : gmtime_r(&seconds, &parts)) != nullptr;
#endif
    std::array<char, 40> text{};
    return {text.data(), valid ? std::strftime(text.data(), text.size(), format, &parts) : 0};
}
}

std::string LocalDateText(UnixTime time)
{
    return DateText(time, true, "%Y-%m-%d %H:%M");
}

std::string UtcDateText(UnixTime time)
{
    return DateText(time, false, "%Y-%m-%dT%H:%M:%SZ");
}
