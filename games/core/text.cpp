#include "games/core/text.h"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>

namespace
{
namespace utf = boost::nowide::utf;

constexpr std::string_view kBlanks = " \t\r\n\f\v";

template <class Char>
std::string ToUtf8(const std::basic_string<Char>& text)
{
    return utf::convert_string<char>(text.data(), text.data() + text.size());
}

bool IsUtf8(std::string_view bytes)
{
    for (const auto* next = bytes.data(); next != bytes.data() + bytes.size();)
    {
        const utf::code_point decoded = utf::utf_traits<char>::decode(next, bytes.data() + bytes.size());
        if (decoded == utf::illegal || decoded == utf::incomplete)
            return false;
    }
    return true;
}

std::string FromUtf16(std::string_view bytes, bool bigEndian)
{
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2)
    {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        units += static_cast<char16_t>(bigEndian ? first * 256 + second : second * 256 + first);
    }
    return ToUtf8(units);
}

std::string FromWindows1252(std::string_view bytes)
{
    // Only the bytes 0x80 to 0x9F differ from the first 256 code points.
    constexpr std::u16string_view special = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::u16string units;
    for (const char byte : bytes)
    {
        const auto code = static_cast<unsigned char>(byte);
        units += code >= 0x80 && code < 0xA0 ? special[code - 0x80U] : char16_t{code};
    }
    return ToUtf8(units);
}

/// Mostly-ASCII text in UTF-16 has a zero in every other byte.
bool HasZerosAt(std::string_view bytes, std::size_t parity)
{
    std::size_t zeros = 0;
    for (std::size_t i = parity; i < bytes.size(); i += 2)
        zeros += bytes[i] == '\0' ? 1U : 0U;
    return zeros * 4 > bytes.size();
}
}

std::string DecodeText(std::string_view bytes)
{
    std::string text;
    if (bytes.starts_with("\xFF\xFE") || HasZerosAt(bytes, 1))
        text = FromUtf16(bytes, false);
    else if (bytes.starts_with("\xFE\xFF") || HasZerosAt(bytes, 0))
        text = FromUtf16(bytes, true);
    else
        text = IsUtf8(bytes) ? std::string(bytes) : FromWindows1252(bytes);
    return ReplaceAll(std::move(text), "\uFEFF", "");
}

std::vector<std::string> SplitLines(std::string_view text)
{
    // CR CR LF is what a CRLF file becomes when it is converted a second time.
    const std::string plain = ReplaceAll(ReplaceAll(std::string(text), "\r\r\n", "\n"), "\r\n", "\n");
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < plain.size();)
    {
        const std::size_t end = std::min(plain.find_first_of("\r\n", start), plain.size());
        lines.push_back(plain.substr(start, end - start));
        start = end + 1;
    }
    return lines;
}

std::vector<std::string> SplitWords(std::string_view text)
{
    std::vector<std::string> words;
    for (text = Trim(text); !text.empty(); text = Trim(text.substr(words.back().size())))
        words.emplace_back(text.substr(0, text.find_first_of(kBlanks)));
    return words;
}

std::string Join(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts)
        text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

std::string_view Trim(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(kBlanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string ReplaceAll(std::string text, std::string_view from, std::string_view to)
{
    std::string result;
    std::size_t start = 0;
    for (std::size_t found = text.find(from); found != std::string::npos; found = text.find(from, start))
    {
        result.append(text, start, found - start).append(to);
        start = found + from.size();
    }
    if (start == 0)
        return text;
    return result.append(text, start);
}

std::string Lowercase(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::string Quoted(std::string_view text)
{
    constexpr std::size_t longest = 40;
    std::u32string points = utf::convert_string<char32_t>(text.data(), text.data() + text.size());
    if (points.size() > longest)
    {
        points.resize(longest);
        points.push_back(U'…');
    }
    std::ranges::replace_if(
        points, [](char32_t point) { return point < U' ' || point == 0x7F; }, U'\uFFFD');
    return '"' + ToUtf8(points) + '"';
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
