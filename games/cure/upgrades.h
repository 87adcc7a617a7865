// What points can buy.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace cure
{
enum class Branch : std::uint8_t
{
    Treatment,
    Prevention,
    Travel
};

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
};

struct Effects
{
    std::array<int, 12> amounts{};

    int& operator[](Effect effect) { return amounts.at(static_cast<std::size_t>(effect)); }
    int operator[](Effect effect) const { return amounts.at(static_cast<std::size_t>(effect)); }
};

struct Upgrade
{
    std::string_view id;
    std::string_view title;
    Branch branch = Branch::Treatment;
    std::string_view needs;  ///< The id of one that must be owned first, if any.
    int cost = 0;
    Effect effect = Effect::Recovery;
    int amount = 0;

    /// Made from the numbers that the rules use, so it cannot go out of date.
    std::string EffectText() const;
};

/// With their default numbers. A game plays by its own copy, which its replay records.
std::span<const Upgrade> DefaultUpgrades();
}
