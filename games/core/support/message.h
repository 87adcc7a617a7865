// What the rules and the store have to say: a whole sentence and its arguments, not yet in any language.
//
// tools/translations collects the first argument of each Message, Phrase and StoredText, and each Plural.
#pragma once

#include "games/core/support/dates.h"

#include <concepts>
#include <functional>
#include <optional>
#include <vector>

/// An English text in the singular and the plural.
struct Plural
{
    constexpr Plural(const char* one, const char* many) : one(one), many(many) {}

    const char* one;
    const char* many;
};

/// This one is English, with a decimal point and ISO dates, whatever the system's locale. The console and all
/// files use it, and the windows derive the player's from it.
class Language
{
public:
    virtual ~Language() = default;

    virtual std::string Translate(std::string_view english) const { return std::string(english); }
    virtual std::string TranslatePlural(Plural english, std::int64_t count) const
    {
        return count == 1 ? english.one : english.many;
    }
    /// None unless the text is a StoredText.
    virtual std::optional<std::string> TranslateStored(std::string_view /*english*/) const
    {
        return std::nullopt;
    }

    /// The accented letters that have a place of their own in the alphabet, in order and in lower case.
    virtual std::string OwnLetters() const { return {}; }
    virtual std::string DecimalMark() const { return "."; }
    virtual std::string DateText(UnixTime time) const { return LocalDateText(time); }
};

/// A fixed English text, such as a title, that is translated when it is shown. Never a user's text.
class Phrase
{
public:
    constexpr Phrase() = default;
    constexpr explicit Phrase(std::string_view english) : m_english(english) {}

    constexpr std::string_view English() const { return m_english; }
    constexpr bool IsEmpty() const { return m_english.empty(); }

private:
    std::string_view m_english;
};

class Message
{
public:
    using Wording = std::function<std::string(const Language&)>;

    /// An empty one.
    Message() = default;
    Message(Phrase phrase);
    explicit Message(Wording wording) : m_wording(std::move(wording)) {}

    /// `pattern` is a literal, with %s for each argument and %% for a per cent sign. An argument is a whole
    /// number, another Message, or a string that stays as it is.
    template <class... Arguments>
    explicit Message(const char* pattern, const Arguments&... arguments)
        : Message(Filled(pattern, {Argument(arguments)...}))
    {
    }

    /// The count picks the form, and is the first argument.
    template <std::integral Count, class... Arguments>
    Message(Plural pattern, Count count, const Arguments&... arguments)
        : Message(
              Filled(pattern, static_cast<std::int64_t>(count), {Argument(count), Argument(arguments)...}))
    {
    }

    std::string In(const Language& language) const { return m_wording ? m_wording(language) : ""; }
    std::string English() const { return In(Language()); }
    bool IsEmpty() const { return !m_wording; }

    friend bool operator==(const Message& a, const Message& b) { return a.English() == b.English(); }

private:
    static Message Argument(std::string_view text);
    static Message Argument(const Message& message) { return message; }
    static Message Argument(std::integral auto number) { return Argument(std::to_string(number)); }

    static Wording Filled(const char* pattern, const std::vector<Message>& arguments);
    static Wording Filled(Plural pattern, std::int64_t count, const std::vector<Message>& arguments);

    Wording m_wording;
};

/// The same in every language, as a user's text is.
Message Verbatim(std::string text);
/// `value / 10^decimals`, with that many decimals.
Message Decimal(std::int64_t value, int decimals = 0);
Message Dated(UnixTime time);
Message Joined(std::vector<Message> parts, std::string separator);

/// Marks a text that goes into files or the database, such as a level's name. It stays English there.
constexpr const char* StoredText(const char* text)
{
    return text;
}
/// Likewise, with %s for each number.
template <class First, class... Numbers>
std::string StoredText(const char* pattern, const First& first, const Numbers&... numbers)
{
    return Message(pattern, first, numbers...).English();
}
/// A text that was read back. It is translated if it is a StoredText, or a shipped level's name or hint. Any
/// other is a user's, and stays as it is.
Message FromStored(std::string text);
