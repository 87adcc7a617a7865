// The upgrades of one game: which are owned, and what they add up to.
#pragma once

#include "games/cure/model/difficulty.h"
#include "games/cure/model/upgrades.h"

namespace cure
{
/// The richest countries protect people at 150% of the world's rate. This is how many points a country lies
/// below that.
inline int ProtectionGap(const Country& country)
{
    return 75 - std::min(country.wealth * 2, 75);
}

class Shop
{
public:
    Shop() = default;

    /// Marks the upgrades that cannot help on this map, or against this virus.
    Shop(std::vector<Upgrade> upgrades, const Difficulty& difficulty, const World& world);

    const std::vector<Upgrade>& Upgrades() const { return m_upgrades; }

    /// Null if there is no such upgrade.
    const Upgrade* Find(std::string_view id) const;
    bool Owns(std::string_view id) const { return std::ranges::count(m_owned, id) > 0; }
    bool IsUnlocked(const Upgrade& upgrade) const { return upgrade.needs.empty() || Owns(upgrade.needs); }
    bool Offers(const Upgrade& upgrade) const { return !Owns(upgrade.id) && IsUnlocked(upgrade); }

    void Buy(const Upgrade& upgrade);
    /// For what comes without a purchase.
    void Grant(Effect effect, int amount) { m_effects[effect] += amount; }

    const Effects& GetEffects() const { return m_effects; }
    std::int64_t Spent() const { return m_spent; }

private:
    std::vector<Upgrade> m_upgrades;
    std::vector<std::string_view> m_owned;
    Effects m_effects;
    std::int64_t m_spent = 0;
};
}
