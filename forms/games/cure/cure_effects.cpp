#include "forms/games/cure/cure_effects.h"

#include "forms/drawing/effect_kit.h"
#include "forms/games/cure/cure_painter.h"
#include "games/cure/cure_game.h"

#include <numeric>

namespace cure
{
using namespace std::chrono_literals;

namespace
{
/// The centres of the countries with the most of something.
std::vector<Point> Foremost(const CureGame& game, std::int64_t (*count)(const People&))
{
    std::vector<std::size_t> order(game.Countries().size());
    std::iota(order.begin(), order.end(), 0);
    const auto countIn = [&](std::size_t country) {
        return count(game.Countries()[country].epidemic.GetPeople());
    };
    std::ranges::stable_sort(order, std::greater(), countIn);
    std::vector<Point> centres;
    for (const std::size_t country : order)
        if (centres.size() < 8 && countIn(country) > 0)
            centres.push_back(MapPoint(game.GetWorld().countries[country].centre));
    return centres;
}

Reaction OneAfterAnother(const std::vector<Point>& places, const Spray& spray)
{
    Reaction reaction;
    for (Milliseconds delay{}; const Point place : places)
    {
        reaction.effects.push_back(Ripple(place, spray.reach, spray.tint).After(delay));
        reaction.effects.push_back(Burst(place, spray).After(std::exchange(delay, delay + 60ms)));
    }
    return reaction;
}
}

Reaction React(const Event& event, const Scene& scene)
{
    const auto& game = scene.As<CureGame>();
    const Spray virus{{"cure/virus"}, ColorOf(Condition::Infected), 4, 1.6, 5, 650ms};
    if (event.what == kCountryReached)
        return {{Ripple(ToUnits(event.where.value()), 2.4, virus.tint)}};
    if (event.what == kMutated)
        return OneAfterAnother(Foremost(game, [](const People& people) { return people.infected; }), virus);
    if (event.what != kGameEnded)
        return {};
    if (game.IsVictory())
        return OneAfterAnother(Foremost(game, [](const People& people) { return people.prevented; }),
                               {{"effects/spark"}, {90, 235, 190}, 4, 1.8, 5, 650ms});
    return OneAfterAnother(Foremost(game, [](const People& people) { return people.Cases(); }), virus);
}
}
