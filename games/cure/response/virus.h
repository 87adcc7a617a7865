// The traits that make each game's virus its own.
#pragma once

#include "games/core/setup.h"
#include "games/core/support/message.h"

namespace cure
{
enum class Trait : std::uint8_t
{
    Air,
    Sea,
    Land,
    Unseen,
    VaccineProof,
    DrugProof,
    Mutating,
    Restless,
    Severe,
    InAnimals,
    Elusive
};

struct TraitType
{
    Trait trait = Trait::Air;
    std::string_view id;
    Phrase title;
    Phrase text;
};

/// In the order of Trait. The first `kRouteTraits` say how it travels, and every virus has one of those.
inline constexpr std::array<TraitType, 11> kTraits{{
    {Trait::Air, "air", Phrase("Goes by air"), Phrase("Airlines carry it far more readily.")},
    {Trait::Sea, "sea", Phrase("Goes by sea"), Phrase("Cargo ships carry it, and they carry it far.")},
    {Trait::Land, "land", Phrase("Goes by land"),
     Phrase("Trains, buses and cars carry it far more readily.")},
    {Trait::Unseen, "unseen", Phrase("Spreads unseen"),
     Phrase("New outbreaks stay hidden until they have grown.")},
    {Trait::VaccineProof, "vaccine_proof", Phrase("Resists the vaccine"),
     Phrase("No vaccine works against it.")},
    {Trait::DrugProof, "drug_proof", Phrase("Resists drugs"),
     Phrase("Antivirals and antibodies do nothing against it.")},
    {Trait::Mutating, "mutating", Phrase("Mutates fast"),
     Phrase("It mutates, and so gains speed, more often than others.")},
    {Trait::Restless, "restless", Phrase("Seems harmless"),
     Phrase("People resent orders: each costs half as much trust again.")},
    {Trait::Severe, "severe", Phrase("Hard to treat"), Phrase("A team heals a fifth fewer people a day.")},
    {Trait::InAnimals, "in_animals", Phrase("Lives in animals"),
     Phrase("It comes back again and again, and ever faster. A cure is your better hope.")},
    {Trait::Elusive, "elusive", Phrase("Hard to study"),
     Phrase("Research is slow, but it breaks out less often. Stamping it out is your better hope.")},
}};
inline constexpr std::size_t kRouteTraits = 3;

struct Virus
{
    /// The tuning number that holds `traits`.
    static constexpr const char* kTuningKey = "traits";

    unsigned traits = 0;  ///< A bit for each.

    bool Has(Trait trait) const { return (traits & BitOf(trait)) != 0; }
    void Add(Trait trait) { traits |= BitOf(trait); }
    std::vector<TraitType> Traits() const;

private:
    static constexpr unsigned BitOf(Trait trait) { return 1U << static_cast<unsigned>(trait); }
};

/// A virus has `count` of these.
struct TraitPool
{
    std::vector<Trait> traits;
    std::size_t count = 1;
};

/// The virus that the setup's tuning names. Or else its seed deals a route, and traits from each pool.
Virus VirusOf(const Setup& setup, const std::vector<TraitPool>& pools);
}
