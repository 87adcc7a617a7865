// What has happened in a game of Cure, for the player to read.
#pragma once

#include "games/cure/model/travel.h"

namespace cure
{
struct News
{
    enum class Kind : std::uint8_t
    {
        Outbreak,
        Reached,
        Found,  ///< An outbreak that had been spreading unseen.
        Closed,
        TurnedBack,
        StampedOut,
        DiedOut,
        Abandoned,
        Variant,
        Mutation,
        TrustLost,
        LastFlareUp,
        CureFound,
        Bought
    };

    int day = 0;
    Kind kind = Kind::Outbreak;
    std::size_t subject = 0;  ///< A country, or an upgrade.
    Way way = Way::Airline;

    std::optional<std::size_t> Where() const
    {
        return kind < Kind::Mutation ? std::optional(subject) : std::nullopt;
    }
};
}
