// A player's name, and what makes two spellings the same player.
#pragma once

#include <string>
#include <string_view>

class PlayerName
{
public:
    static constexpr std::size_t kLongest = 40;  ///< In Unicode characters.

    /// Trims the text, and turns line breaks and other control characters into spaces.
    /// Throws InputError if nothing is left, or too much.
    explicit PlayerName(std::string_view typed);

    const std::string& Text() const { return m_text; }

    /// The same for any letter case, and for any way of encoding accents.
    const std::string& Key() const { return m_key; }

private:
    std::string m_text;
    std::string m_key;
};
