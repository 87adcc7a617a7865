#include "db/player_name.h"

#include "games/core/support/failure.h"
#include "games/core/support/text.h"

#include <algorithm>
#include <array>
#include <boost/nowide/utf/convert.hpp>
#include <memory>
#include <utf8proc.h>

namespace
{
template <class To, class Text>
std::basic_string<To> Converted(const Text& text)
{
    return boost::nowide::utf::convert_string<To>(text.data(), text.data() + text.size());
}

bool IsBlank(char32_t character)
{
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category == UTF8PROC_CATEGORY_CC ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

std::string Folded(const std::string& text)
{
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), &std::free);
    return folded ? reinterpret_cast<const char*>(folded.get()) : text;
}
}

PlayerName::PlayerName(std::string_view typed)
{
    std::u32string characters = Converted<char32_t>(typed);
    std::ranges::replace_if(characters, IsBlank, U' ');
    m_text = Join(SplitWords(Converted<char>(characters)), " ");
    m_key = Join(SplitWords(Folded(m_text)), " ");
    if (m_key.empty())
        throw InputError(Message("the name is empty"));
    if (Converted<char32_t>(m_text).size() > kLongest)
        throw InputError(Message("the name is longer than %s characters", kLongest));
}

std::string SortKeyOf(const std::string& text, std::string_view ownLetters)
{
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; }))
        return Lowercase(text);
    const std::u32string own = Converted<char32_t>(ownLetters);
    std::u32string key;
    for (const char32_t letter : Converted<char32_t>(Folded(text)))
    {
        // Unicode does not take a stroke for an accent.
        const std::size_t stroked = std::u32string_view(U"łøđħı").find(letter);
        std::array<utf8proc_int32_t, 18> parts{};
        const utf8proc_ssize_t count = utf8proc_decompose_char(
            static_cast<utf8proc_int32_t>(stroked == std::u32string_view::npos ? letter : U"lodhi"[stroked]),
            parts.data(), std::ssize(parts),
            static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK), nullptr);
        key.append(parts.begin(), parts.begin() + std::clamp<utf8proc_ssize_t>(count, 0, std::ssize(parts)));
        if (const std::size_t place = own.find(letter); place != std::u32string::npos)
            key += static_cast<char32_t>(U'\U00100000' + place);  // after every real letter
    }
    return Converted<char>(key);
}
