#include "games/cure/model/upgrades.h"

namespace cure
{
Message Upgrade::EffectText() const
{
    using enum Effect;
    switch (effect)
    {
    case Recovery: return Message("The ill recover %s%% faster.", amount);
    case EarlyRecovery:
        return Message("The ill recover %s%% faster in countries where under 1 in 1,000 is infected.",
                       amount);
    case StrainRelief: return Message("Crowded hospitals slow recovery %s%% less.", amount);
    case FewerContacts: return Message("The virus spreads %s%% more slowly.", amount);
    case Protection:
        return Message(Plural("Each day, %s more person in a million is protected. Each earns you points.",
                              "Each day, %s more people in a million are protected. Each earns you points."),
                       amount);
    case PoorProtection:
        return Message("Poorer countries close %s%% of their gap to the richest in protecting people.",
                       amount);
    case AirScreening: return Message("Each airport stops %s%% of infected passengers.", amount);
    case CargoScreening: return Message("Each port stops %s%% of infected crews.", amount);
    case LandScreening:
        return Message("Each land border stops %s%% of infected travellers by train, bus and car.", amount);
    case TighterClosures:
        return Message("Closed routes let %s%% fewer infected people slip through.", amount);
    case HomeAlertness:
        return Message("Countries close routes %s%% sooner on cases at home, and on days since their first.",
                       amount);
    case WorldAlertness:
        return Message("Countries close routes %s%% sooner on cases next door and around the world.", amount);
    case Detection:
        return Message("Outbreaks are found when they are %s%% smaller, and carriers are seen on their way.",
                       amount);
    case TeamCapacity: return Message("Each team heals %s%% more people a day.", amount);
    case TeamTracing:
        return Message("The virus spreads another %s%% more slowly where a team is at work.", amount);
    case TeamSpeed: return Message("Teams travel in %s%% less time.", amount);
    case EasierOrders: return Message("Lockdowns and closed borders cost %s%% less trust.", amount);
    case FasterResearch: return Message("Research goes %s%% faster.", amount);
    case LockdownCut:
    case MoreTravel: return {};
    case MoreTeams: break;
    }
    return Message("One more field team joins you.");
}
}
