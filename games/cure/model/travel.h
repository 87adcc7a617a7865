// Spreading between countries. It knows nothing of how an infection grows.
#pragma once

#include "games/core/support/random.h"
#include "games/cure/model/epidemic.h"
#include "games/cure/model/scale.h"

namespace cure
{
enum class Way : std::uint8_t
{
    Airline,
    Cargo,
    Train,
    Bus,
    Car
};

inline constexpr std::array kWays{Way::Airline, Way::Cargo, Way::Train, Way::Bus, Way::Car};

inline bool IsOverLand(Way way)
{
    return way >= Way::Train;
}

Phrase WayTitle(Way way);

/// One value for each way.
template <class T>
struct ByWay : std::array<T, kWays.size()>
{
    T& operator[](Way way) { return this->at(static_cast<std::size_t>(way)); }
    const T& operator[](Way way) const { return this->at(static_cast<std::size_t>(way)); }
};

struct Trip
{
    std::size_t from = 0;
    std::size_t to = 0;
    Way way = Way::Airline;
    std::int64_t carriers = 0;  ///< The infected on board.

    friend bool operator==(const Trip&, const Trip&) = default;
};

/// A trip for as long as it is under way.
struct Voyage
{
    Trip trip;
    int departs = 0;  ///< A day.
    int arrives = 0;
    bool isFirst = false;  ///< It takes the virus to a country that has none.

    friend bool operator==(const Voyage&, const Voyage&) = default;
};

/// How strongly a country draws travellers, before distance counts.
inline std::int64_t DrawOf(const Country& country)
{
    return country.population * (10 + country.wealth);
}

/// Who travels where. Richer people travel more, toward large, rich and near countries.
class Traffic
{
public:
    /// `rates`: of a million people of the highest wealth, how many set out each day.
    Traffic(const World& world, const ByWay<int>& rates, const Scale& scale = {});

    /// Airlines and cargo join any two countries; the other ways, only land neighbours.
    bool Serves(std::size_t country, Way way) const { return !RoutesOf(country, way).targets.empty(); }

    /// Of a million people in the country, how many leave it that way each day.
    std::int64_t Rate(std::size_t country, Way way) const;

    struct Route
    {
        std::size_t to = 0;
        double share = 0;  ///< Of those who leave that way.
    };

    /// Where people go from the country that way, the busiest route first.
    std::vector<Route> RoutesFrom(std::size_t country, Way way) const;

    std::size_t PickDestination(std::size_t from, Way way, Random& random) const;

    /// One day's trips of the infected. `passing` is, for each country and way, the thousandths of them who
    /// get over its border.
    std::vector<Trip> Carry(const std::vector<std::int64_t>& infected, const std::vector<ByWay<int>>& passing,
                            Random& random) const;

private:
    struct Routes
    {
        std::vector<std::size_t> targets;
        std::vector<std::int64_t> weightsSoFar;
    };

    const Routes& RoutesOf(std::size_t country, Way way) const
    {
        return (IsOverLand(way) ? m_near : m_far)[country];
    }

    ByWay<int> m_rates;
    std::vector<int> m_wealth;
    std::vector<Routes> m_far;
    std::vector<Routes> m_near;
};
}
