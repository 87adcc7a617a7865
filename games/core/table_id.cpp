#include "games/core/table_id.h"

#include "games/core/support/text.h"

#include <algorithm>
#include <array>

namespace
{
constexpr std::array<std::string_view, 5> kKindWords{"", "level", "generated", "daily", "contest"};
}

std::string TableId::Key() const
{
    std::vector<std::string> parts{std::string(kKindWords.at(static_cast<std::size_t>(kind))), subject,
                                   variant};
    std::erase(parts, "");
    // Version 1 has the keys that were stored before there were versions.
    return Join(parts, ":") + (rulesVersion == 1 ? "" : "@" + std::to_string(rulesVersion));
}

TableId TableId::FromKey(std::string_view key)
{
    std::string_view rest = key;
    const auto take = [&](char separator) {
        const std::string_view part = rest.substr(0, rest.find(separator));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        return part;
    };
    const std::string_view name = take('@');
    TableId id{.variant = std::string(name), .rulesVersion = ParseNumber<int>(rest).value_or(1)};
    rest = name;
    if (const auto* word = std::find(kKindWords.begin() + 1, kKindWords.end(), take(':'));
        word != kKindWords.end())
    {
        id.kind = static_cast<Kind>(word - kKindWords.begin());
        id.subject = take(':');
        id.variant = rest;
    }
    // A merged file may hold any key, and its scores must still be found under it.
    return id.Key() == key ? id : TableId{.variant = std::string(key)};
}
