#include "games/cure/model/shop.h"

namespace cure
{
namespace
{
Phrase WhyUseless(const Upgrade& upgrade, const Difficulty& difficulty, const World& world)
{
    const auto everyCountry = [&](auto holds) { return std::ranges::all_of(world.countries, holds); };
    const Effect effect = upgrade.effect;
    if (effect >= Effect::AirScreening && effect <= Effect::WorldAlertness && world.countries.size() == 1)
        return Phrase("This map has only one country.");
    if (effect == Effect::CargoScreening && difficulty.travel[Way::Cargo] == 0)
        return Phrase("This virus does not travel by sea.");
    if (effect == Effect::LandScreening &&
        everyCountry([](const Country& each) { return each.neighbours.empty(); }))
        return Phrase("This map has no land borders.");
    if (effect == Effect::StrainRelief && difficulty.strain == 0)
        return Phrase("This virus does not crowd the hospitals.");
    if (effect == Effect::PoorProtection &&
        everyCountry([](const Country& each) { return ProtectionGap(each) == 0; }))
        return Phrase("Every country on this map is rich.");
    return upgrade.uselessBecause;
}
}

Shop::Shop(std::vector<Upgrade> upgrades, const Difficulty& difficulty, const World& world)
    : m_upgrades(std::move(upgrades))
{
    for (Upgrade& upgrade : m_upgrades)
        upgrade.uselessBecause = WhyUseless(upgrade, difficulty, world);
}

const Upgrade* Shop::Find(std::string_view id) const
{
    const auto found = std::ranges::find(m_upgrades, id, &Upgrade::id);
    return found == m_upgrades.end() ? nullptr : &*found;
}

void Shop::Buy(const Upgrade& upgrade)
{
    m_spent += upgrade.cost;
    m_owned.push_back(upgrade.id);
    m_effects[upgrade.effect] += upgrade.amount;
}
}
