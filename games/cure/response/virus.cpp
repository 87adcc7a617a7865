#include "games/cure/response/virus.h"

#include "games/cure/geography/world.h"

#include <span>

namespace cure
{
namespace
{
constexpr std::uint64_t kDealingStream = 1;

bool HasLandBorders(const Setup& setup)
{
    return !setup.levels.empty() &&
           std::ranges::any_of(WorldOf(setup.levels.front()).countries,
                               [](const Country& country) { return !country.neighbours.empty(); });
}
}

std::vector<TraitType> Virus::Traits() const
{
    std::vector<TraitType> own;
    std::ranges::copy_if(kTraits, std::back_inserter(own),
                         [&](const TraitType& type) { return Has(type.trait); });
    return own;
}

Virus VirusOf(const Setup& setup, const std::vector<TraitPool>& pools)
{
    if (const auto tuned = setup.tuning.find(Virus::kTuningKey); tuned != setup.tuning.end())
        return {static_cast<unsigned>(tuned->second)};

    Random random(setup.seed, kDealingStream);
    Trait route = kTraits.at(random.Below(kRouteTraits)).trait;
    if (route == Trait::Land && !HasLandBorders(setup))
        route = Trait::Sea;

    Virus virus;
    virus.Add(route);
    for (const TraitPool& pool : pools)
    {
        std::vector<Trait> traits = pool.traits;
        random.Shuffle(traits);
        for (const Trait trait : std::span(traits).first(pool.count))
            virus.Add(trait);
    }
    return virus;
}
}
