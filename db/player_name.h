// A player's name, and what makes two spellings the same player.
#pragma once

#include <string>
#include <string_view>

class PlayerName
{
public:
    static constexpr std::size_t kLongest = 40;  ///< In Unicode characters.

    /// Trims the text, and makes each run of spaces, line breaks and other control characters one space.
    /// Throws InputError if nothing is left, or too much.
    explicit PlayerName(std::string_view typed);

    const std::string& Text() const { return m_text; }

    /// The same for any letter case, and for any way of encoding accents.
    const std::string& Key() const { return m_key; }

private:
    std::string m_text;
    std::string m_key;
};

/// Texts are in a language's order when these are in the order of their bytes. Case and accents do not count,
/// but each of Language::OwnLetters follows its plain letter. The system's collation would need that
/// language's locale to be installed.
std::string SortKeyOf(const std::string& text, std::string_view ownLetters);
