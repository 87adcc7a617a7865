// Labyrinth's effects: the dragon breathes fire, and the exit sparkles.
#include "forms/drawing/effect_kit.h"
#include "forms/games/labyrinth/labyrinth_form.h"
#include "forms/games/labyrinth/labyrinth_painter.h"
#include "games/labyrinth/labyrinth_game.h"

namespace labyrinth
{
using namespace std::chrono_literals;

namespace
{
constexpr Milliseconds kBreath = 750ms;

/// The hero stands in the flames, until only the ashes that the painter draws are left.
Reaction BreatheFire(const LabyrinthGame& game, const Palette& palette)
{
    const CellScale scale(game.GetLabyrinth().GetSize());
    const double size = scale.Side();
    const Point hero = scale.Centre(game.Player().At());
    const Direction way = Toward(game.GetDragon().At(), game.Player().At());
    const Point mouth = scale.Centre(game.GetDragon().At()) + StepToward(way) * (0.45 * scale.Side());
    const auto flames = [=](Canvas& canvas, double progress) {
        for (int flame = 0; flame < 4; ++flame)
            if (const double flown = progress * 3 - flame * 0.25; flown > 0)
            {
                const double along = flown - std::floor(flown);
                canvas.Sprite("labyrinth/flame", mouth + StepToward(way) * (along * size),
                              size * (0.5 + 0.7 * InSteps(along, 3)), {.degrees = DegreesOf(way)});
            }
    };
    return {{Standing("labyrinth/hero_down_0", hero, scale.Side() * 1.1, kBreath, {palette[kCloakColor]}),
             {kBreath, flames, 0.3},
             Burst(hero, {.art = {"effects/puff"}, .count = 5, .size = size * 0.7, .reach = size})
                 .After(kBreath - 100ms)}};
}
}

Reaction React(const Event& event, const Scene& scene)
{
    const auto& game = scene.game.As<LabyrinthGame>();
    if (event.what == kCaught)
        return BreatheFire(game, scene.palette);
    if (event.what != kEscaped)
        return {};
    const Point exit = ToUnits(event.where.value());
    const Milliseconds arrival = game.TickLength() * game.Player().StepTicks();
    const double side = CellScale(game.GetLabyrinth().GetSize()).Side();
    return {
        {Burst(exit, {.count = 10, .size = side * 0.35, .reach = side * 1.3, .length = 700ms}).After(arrival),
         Rising("+1", exit + Point{0, side / 2}, side * 0.55).After(arrival)},
        arrival};
}
}
