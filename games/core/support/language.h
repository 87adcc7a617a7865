// What a Message needs in order to be put into words.
#pragma once

#include "games/core/support/dates.h"

#include <optional>
#include <string_view>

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

    virtual std::string DecimalMark() const { return "."; }
    virtual std::string DateText(UnixTime time) const { return LocalDateText(time); }
};
