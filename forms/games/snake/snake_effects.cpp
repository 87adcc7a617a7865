// Snake's effects: a mouse is gulped, and a crash raises dust and leaves the snake seeing stars.
#include "forms/drawing/effect_kit.h"
#include "forms/games/snake/snake_form.h"
#include "forms/games/snake/snake_painter.h"

namespace snake
{
using namespace std::chrono_literals;

namespace
{
Effect SeeingStars(Point head, double side)
{
    const auto draw = [=](Canvas& canvas, double progress) {
        for (const double third : {0.0, 2.1, 4.2})
            canvas.Sprite("effects/star",
                          head + Point{0.6 * std::cos(third + 9 * progress),
                                       0.25 * std::sin(third + 9 * progress) - 0.6} *
                                     side,
                          side * 0.42);
    };
    return {1100ms, draw, 0};
}
}

Reaction React(const Event& event, const Scene& scene)
{
    const auto& game = scene.game.As<SnakeGame>();
    const CellScale scale(game.Board().GetSize());
    const double side = scale.Side();
    const Point place = ToUnits(event.where.value_or(FinePoint()));
    for (const auto& [eaten, fare] :
         {std::pair(kAte, Fare::Mouse), {kAtePrize, Fare::Prize}, {kAteRunner, Fare::Runner}})
        if (event.what == eaten)
            return Pickup(ArtOf(fare), place, side * 1.1, game.TickLength() / 2, PointsFor(fare));
    if (event.what == kBurrowOpened)
        return {{Ripple(place, side * 3, *wxWHITE), Ripple(place, side * 3, *wxWHITE).After(250ms)}, 150ms};
    if (event.what == kPrizeGone)
        return {{Burst(place, {.art = {"effects/puff"}, .count = 4, .size = side * 0.6, .reach = side})}};
    if (event.what != kCrashed)
        return {};
    const Point impact = scale.Centre(game.Head(), game.Head() + game.Heading(), 0.55);
    return {
        {Burst(
             impact,
             {.art = {"effects/puff"}, .count = 6, .size = side * 0.9, .reach = side * 1.3, .length = 650ms}),
         SeeingStars(scale.Centre({game.Head().x, std::max(game.Head().y, 1)}), side)}};
}
}
