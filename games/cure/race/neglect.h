// For how long each outbreak has grown with no help.
#pragma once

#include "games/cure/response/response_game.h"

namespace cure
{
/// A team or a lockdown stops the count, and does not take it back, so a day's visit is no way round it.
class Neglect
{
public:
    static constexpr int kDaysOfPatience = 20;

    explicit Neglect(std::size_t countries) : m_countries(countries) {}

    /// Until the country counts as abandoned. None unless the days are being counted.
    std::optional<int> DaysLeft(const ResponseGame& game, std::size_t country) const;
    /// Returns the countries whose patience has run out today. Their count then begins again.
    std::vector<std::size_t> PassDay(const ResponseGame& game);

private:
    struct Count
    {
        int days = 0;
        std::int64_t infected = 0;
        bool isGrowing = true;
    };

    std::vector<Count> m_countries;
};
}
