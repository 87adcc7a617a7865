#include "games/cure/model/upgrades.h"

#include "games/core/support/text.h"

namespace cure
{
std::string Upgrade::EffectText() const
{
    constexpr std::array<std::string_view, kEffects> texts{
        "The ill recover #% faster.",
        "The ill recover #% faster in countries where under 1 in 1,000 is infected.",
        "Crowded hospitals slow recovery #% less.",
        "The virus spreads #% more slowly.",
        "Each day, # more people in a million are protected. Each earns you points.",
        "Poorer countries close #% of their gap to the richest in protecting people.",
        "Each airport stops #% of infected passengers.",
        "Each port stops #% of infected crews.",
        "Each land border stops #% of infected travellers by train, bus and car.",
        "Closed routes let #% fewer infected people slip through.",
        "Countries close routes #% sooner on cases at home, and on days since their first.",
        "Countries close routes #% sooner on cases next door and around the world.",
        "Outbreaks are found when they are #% smaller, and carriers are seen on their way.",
        "One more field team joins you.",
        "Each team heals #% more people a day.",
        "The virus spreads another #% more slowly where a team is at work.",
        "Teams travel in #% less time.",
        "Lockdowns and closed borders cost #% less trust."};
    return ReplaceAll(std::string(texts.at(static_cast<std::size_t>(effect))), "#", std::to_string(amount));
}
}
