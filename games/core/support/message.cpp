#include "games/core/support/message.h"

#include "games/core/support/text.h"

#include <boost/format.hpp>
#include <limits>
#include <locale>
#include <mutex>

namespace
{
/// libstdc++ fills a table in narrow() as it goes, with no lock, and boost::format calls it on any thread.
void FillNarrowingTable()
{
    const auto& facet = std::use_facet<std::ctype<char>>(std::locale());
    for (int byte = 1; byte <= std::numeric_limits<unsigned char>::max(); ++byte)
        facet.narrow(static_cast<char>(byte), '\0');
}

std::string Formatted(const std::string& pattern, const std::vector<Message>& arguments,
                      const Language& language)
{
    static std::once_flag filled;
    std::call_once(filled, FillNarrowingTable);
    boost::format format(pattern);
    format.exceptions(boost::io::no_error_bits);  // a singular may leave its number out
    for (const Message& argument : arguments)
        format % argument.In(language);
    return format.str();
}

/// Puts %s in place of each number, and returns the numbers.
std::vector<Message> TakeNumbers(std::string& text)
{
    constexpr const char* digits = "0123456789";
    std::vector<Message> numbers;
    for (std::size_t at = text.find_first_of(digits); at != std::string::npos;
         at = text.find_first_of(digits, at))
    {
        const std::size_t length = text.find_first_not_of(digits, at) - at;
        numbers.push_back(Verbatim(text.substr(at, length)));
        text.replace(at, length, "%s");
    }
    return numbers;
}
}

Message::Message(Phrase phrase)
{
    if (!phrase.IsEmpty())  // a catalogue gives its own header for the empty text
        m_wording = [english = std::string(phrase.English())](const Language& language) {
            return language.Translate(english);
        };
}

Message Message::Argument(std::string_view text)
{
    return Verbatim(std::string(text));
}

Message::Wording Message::Filled(const char* pattern, const std::vector<Message>& arguments)
{
    return
        [=](const Language& language) { return Formatted(language.Translate(pattern), arguments, language); };
}

Message::Wording Message::Filled(Plural pattern, std::int64_t count, const std::vector<Message>& arguments)
{
    return [=](const Language& language) {
        return Formatted(language.TranslatePlural(pattern, count), arguments, language);
    };
}

Message Verbatim(std::string text)
{
    return Message([text = std::move(text)](const Language&) { return text; });
}

Message Decimal(std::int64_t value, int decimals)
{
    return Message([=](const Language& language) {
        const std::string text = DecimalText(value, decimals);
        return decimals == 0 ? text : ReplaceAll(text, ".", language.DecimalMark());
    });
}

Message Dated(UnixTime time)
{
    return Message([time](const Language& language) { return language.DateText(time); });
}

Message Joined(std::vector<Message> parts, std::string separator)
{
    return Message([parts = std::move(parts), separator = std::move(separator)](const Language& language) {
        std::vector<std::string> texts;
        texts.reserve(parts.size());
        for (const Message& part : parts)
            texts.push_back(part.In(language));
        return Join(texts, separator);
    });
}

Message FromStored(std::string text)
{
    return Message([text = std::move(text)](const Language& language) {
        if (text.find('%') != std::string::npos)  // none of ours has one, and it must not pass for a pattern
            return text;
        if (const std::optional<std::string> whole = language.TranslateStored(text))
            return *whole;
        std::string pattern = text;
        const std::vector<Message> numbers = TakeNumbers(pattern);
        const std::optional<std::string> translated = language.TranslateStored(pattern);
        return translated ? Formatted(*translated, numbers, language) : text;
    });
}
