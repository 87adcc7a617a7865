// JSON for states, replays and maps.
#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

using Json = nlohmann::ordered_json;

/// Throws InputError, with the line, if the text is not JSON or nests too deeply to be handled safely.
Json ParseJson(std::string_view text);

/// One line. Bytes that are not UTF-8 are replaced.
std::string JsonText(const Json& json);
