// JSON for states, replays and maps.
#pragma once

#include "games/core/board/grid.h"

#include <nlohmann/json.hpp>
#include <string_view>

using Json = nlohmann::ordered_json;

/// Throws InputError, with the line, if the text is not JSON, or is past the limits of depth or keys.
Json ParseJson(std::string_view text);

/// One line. Bytes that are not UTF-8 are replaced.
std::string JsonText(const Json& json);

/// A cell is `[x, y]`. The library finds this function by its name.
inline void to_json(Json& json, Cell cell)  // NOLINT(readability-identifier-naming)
{
    json = Json::array({cell.x, cell.y});
}
