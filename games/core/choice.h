// What a player picks before a game, and how that becomes a Setup.
#pragma once

#include "games/core/game_type.h"

struct ShippedLevel
{
    std::size_t index = 0;  ///< In the list of the choice's version.
};

struct GeneratedLevel
{
    Size size;
};

/// A Level is the player's own, played by itself.
using LevelChoice = std::variant<ShippedLevel, GeneratedLevel, Level>;

struct Choice
{
    LevelChoice level;
    Options options;
    std::optional<Seed> seed;  ///< Without one, every start takes a fresh seed.
    std::optional<int> daily;  ///< This and the rest are as in Setup.
    std::optional<RoundMark> round;
    Tuning tuning;
    std::optional<int> rulesVersion;  ///< Without one, the newest.

    /// Whether it is the same game for everybody, which the player has not put together.
    bool IsFixed() const { return daily || round; }
};

Choice DefaultChoice(const GameType& type);

/// Throws InputError.
Seed ParseSeed(std::string_view text);

/// The same level and options as a new, ordinary game: under the newest rules, with a fresh seed.
Choice Renewed(const GameType& type, const Choice& choice);

/// The same options on the next shipped level, on another generated one, or after the player's own, on the
/// default one. On a ladder, the opponent is the next one too.
Choice NextChoice(const GameType& type, const Choice& last);

Setup MakeSetup(const GameType& type, const Choice& choice, Seed freshSeed);

/// The choice that gives this setup again, seed included.
Choice ChoiceOf(const GameType& type, const Setup& setup);

/// Unpredictable, and short enough for a game code.
Seed FreshSeed();
