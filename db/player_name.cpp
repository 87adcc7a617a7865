#include "db/player_name.h"

#include "games/core/support/failure.h"
#include "games/core/support/text.h"

#include <algorithm>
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
    m_text = Trim(Converted<char>(characters));
    m_key = Trim(Folded(m_text));
    if (m_key.empty())
        throw InputError(Message("the name is empty"));
    if (Converted<char32_t>(m_text).size() > kLongest)
        throw InputError(Message("the name is longer than %s characters", kLongest));
}
