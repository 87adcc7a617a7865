// Names a score table among those of its game.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

struct TableId
{
    enum class Kind : std::uint8_t
    {
        Game,       ///< One of the game's own, which has only a variant.
        Level,      ///< The subject is the level's ContentKey.
        Generated,  ///< The subject is a size, as "10x10".
        Daily,      ///< The subject is a date, as "2026-01-31".
        Round       ///< The subject is RoundMark::contestId, and the variant the round's number.
    };

    Kind kind = Kind::Game;
    std::string subject;
    std::string variant;   ///< The game's own word for a mode or a speed.
    int rulesVersion = 1;  ///< The first version with the rules that its scores were made under.

    /// How it is stored, and printed by the console. Any text is some table's key.
    std::string Key() const;
    static TableId FromKey(std::string_view key);

    friend bool operator==(const TableId&, const TableId&) = default;
};
