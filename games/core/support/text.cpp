#include "games/core/support/text.h"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/nowide/utf/convert.hpp>

namespace utf = boost::nowide::utf;

std::vector<std::string> SplitLines(std::string_view text)
{
    // CR CR LF is what a CRLF file becomes when it is converted a second time.
    std::vector<std::string> lines;
    boost::split(lines, ReplaceAll(ReplaceAll(text, "\r\r\n", "\n"), "\r\n", "\n"), boost::is_any_of("\r\n"));
    if (lines.back().empty())
        lines.pop_back();
    return lines;
}

std::vector<std::string> SplitWords(std::string_view text)
{
    std::vector<std::string> words;
    boost::split(
        words, text, [](char each) { return each == ' ' || (each >= '\t' && each <= '\r'); },
        boost::token_compress_on);
    std::erase(words, "");
    return words;
}

std::string Join(const std::vector<std::string>& parts, std::string_view separator)
{
    return boost::join(parts, separator);
}

std::string_view Trim(std::string_view text)
{
    return boost::trim_copy(text, std::locale::classic());
}

std::string ReplaceAll(std::string_view text, std::string_view from, std::string_view to)
{
    return boost::replace_all_copy(std::string(text), from, to);
}

std::string Lowercase(std::string_view text)
{
    // Boost's would look the locale up for each byte, and every command of a replay comes through here.
    std::string lower(text);
    std::use_facet<std::ctype<char>>(std::locale::classic())
        .tolower(lower.data(), lower.data() + lower.size());
    return lower;
}

std::string_view WholeCharactersIn(std::string_view text, std::size_t bytes)
{
    while (bytes > 0 && bytes < text.size() && utf::utf_traits<char>::is_trail(text[bytes]))
        --bytes;
    return text.substr(0, bytes);
}

std::string Printable(std::string_view text, std::size_t longest)
{
    std::u32string points = utf::convert_string<char32_t>(text.data(), text.data() + text.size());
    if (points.size() > longest)
    {
        points.resize(longest);
        points.push_back(U'…');
    }
    std::ranges::replace_if(
        points, [](char32_t point) { return point < U' ' || point == 0x7F; }, U'\uFFFD');
    return utf::convert_string<char>(points.data(), points.data() + points.size());
}

std::string Quoted(std::string_view text)
{
    return '"' + Printable(text, 40) + '"';
}

std::string DecimalText(std::int64_t value, int decimals)
{
    const auto places = static_cast<std::size_t>(decimals);
    std::string digits = std::to_string(value).substr(value < 0 ? 1 : 0);
    if (digits.size() <= places)
        digits.insert(0, places + 1 - digits.size(), '0');
    if (places > 0)
        digits.insert(digits.end() - decimals, '.');
    return (value < 0 ? "-" : "") + digits;
}

std::string Fingerprint(std::string_view text)
{
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4)
        digits += std::string_view("0123456789abcdef")[(hash >> shift) & 15U];
    return digits;
}
