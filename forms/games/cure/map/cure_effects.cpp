// Cure's effects: the map rings where the virus arrives, mutates, is stamped out, or has the last word.
#include "forms/drawing/effect_kit.h"
#include "forms/games/cure/cure_form.h"
#include "forms/games/cure/map/cure_painter.h"
#include "games/cure/race/race_game.h"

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
    const auto countIn = [&](std::size_t country) { return count(game.Countries()[country].people); };
    std::ranges::stable_sort(order, std::greater(), countIn);
    std::vector<Point> centres;
    for (const std::size_t country : order)
        if (centres.size() < 8 && countIn(country) > 0)
            centres.push_back(Atlas::Of(game.CurrentLevel()).CentreOf(country));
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
    const auto& game = scene.game.As<CureGame>();
    const Spray virus{{"cure/virus"}, VirusColor(), 4, 1.6, 5, 650ms};
    const Point place = Atlas::Of(game.CurrentLevel()).PointOf(event.where.value_or(FinePoint()));
    if (event.what == kCountryReached)
        return {{Ripple(place, 2.4, virus.tint)}};
    if (event.what == kBrokeOut)
        return {
            {Ripple(place, 6, virus.tint), Ripple(place, 6, virus.tint).After(250ms), Burst(place, virus)}};
    if (event.what == kTeamSent || event.what == kOrdered)
        return {{Ripple(place, 2.4, TeamColor())}};
    if (event.what == kStampedOut)
        return {{Burst(place, {{"effects/spark"}, TeamColor(), 8, 1.6, 4, 650ms}),
                 Rising(_("Stamped out"), place, 1.6)}};
    if (event.what == kAbandoned)
        return {{Ripple(place, 6, virus.tint), Rising(_("Abandoned"), place, 1.6)}};
    if (event.what == kCureFound)
        return {{Banner(_("The cure is found!"), std::nullopt,
                        CellScale(Atlas::Of(game.CurrentLevel()).GetWorld().cells).Extent() * 0.5)}};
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
