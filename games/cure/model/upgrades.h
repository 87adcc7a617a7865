// What points can buy.
#pragma once

#include "games/core/support/message.h"

#include <array>
#include <cstdint>
#include <string>

namespace cure
{

/// The amounts of upgrades with the same effect add up.
enum class Effect : std::uint8_t
{
    Recovery,
    EarlyRecovery,
    StrainRelief,
    FewerContacts,
    Protection,
    PoorProtection,
    AirScreening,
    CargoScreening,
    LandScreening,
    TighterClosures,
    HomeAlertness,
    WorldAlertness,
    Detection,
    MoreTeams,
    TeamCapacity,
    TeamTracing,
    TeamSpeed,
    EasierOrders,
    FasterResearch,
    // Only dilemmas have these.
    LockdownCut,
    MoreTravel,
};

inline constexpr std::size_t kEffects = static_cast<std::size_t>(Effect::MoreTravel) + 1;

struct Effects
{
    std::array<int, kEffects> amounts{};

    int& operator[](Effect effect) { return amounts.at(static_cast<std::size_t>(effect)); }
    int operator[](Effect effect) const { return amounts.at(static_cast<std::size_t>(effect)); }
};

struct Upgrade
{
    std::string_view id;
    Phrase title;
    std::string_view needs;  ///< The id of one that must be owned first, if any.
    int cost = 0;
    Effect effect = Effect::Recovery;
    int amount = 0;
    Phrase uselessBecause;  ///< A sentence, if it cannot help in this game.

    bool Helps() const { return uselessBecause.IsEmpty(); }

    /// Made from the numbers that the rules use, so it cannot go out of date.
    Message EffectText() const;
};
}
