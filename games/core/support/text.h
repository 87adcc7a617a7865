// Small helpers for text. Every std::string in the rules and the database is UTF-8.
//
// Boost does the trimming, splitting and joining. Its headers are slow to compile, so only text.cpp has them.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Splits at LF, CRLF or CR.
std::vector<std::string> SplitLines(std::string_view text);

std::vector<std::string> SplitWords(std::string_view text);
std::string Join(const std::vector<std::string>& parts, std::string_view separator);
std::string_view Trim(std::string_view text);
std::string ReplaceAll(std::string_view text, std::string_view from, std::string_view to);

/// Changes ASCII letters only.
std::string Lowercase(std::string_view text);

/// The longest beginning that has at most that many bytes, and cuts no character in two.
std::string_view WholeCharactersIn(std::string_view text, std::size_t bytes);

/// The user's text on one line, with no control characters, and cut short after that many characters.
std::string Printable(std::string_view text, std::size_t longest);
/// The user's text in quotes, shortened and made printable, for use in a message.
std::string Quoted(std::string_view text);

/// Writes `value / 10^decimals` with that many decimals, whatever the locale.
std::string DecimalText(std::int64_t value, int decimals);

/// Sixteen hexadecimal digits that identify the text (FNV-1a). Score tables are keyed by it.
std::string Fingerprint(std::string_view text);

/// The number that the whole text spells, if it does.
template <class Number>
std::optional<Number> ParseNumber(std::string_view text)
{
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    return value;
}
