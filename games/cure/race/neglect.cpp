#include "games/cure/race/neglect.h"

namespace cure
{
std::optional<int> Neglect::DaysLeft(const ResponseGame& game, std::size_t country) const
{
    const bool isCounted = game.Countries()[country].HasOutbreak() && m_countries[country].isGrowing &&
                           game.GetTeams().SentTo(country) == 0 &&
                           !game.GetOrders().Stands(Order::Lockdown, country);
    return isCounted ? std::optional(kDaysOfPatience - m_countries[country].days) : std::nullopt;
}

std::vector<std::size_t> Neglect::PassDay(const ResponseGame& game)
{
    std::vector<std::size_t> abandoned;
    for (std::size_t country = 0; country < m_countries.size(); ++country)
    {
        Count& count = m_countries[country];
        const std::int64_t infected = game.Countries()[country].people.infected;
        count.isGrowing = infected >= std::exchange(count.infected, infected);
        if (infected == 0)
            count = {};
        else if (DaysLeft(game, country) && ++count.days == kDaysOfPatience)
        {
            count.days = 0;
            abandoned.push_back(country);
        }
    }
    return abandoned;
}
}
