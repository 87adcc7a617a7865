// Labyrinth's effects: noises ripple, gold and the exit sparkle, and the dragon breathes fire.
#include "forms/drawing/effect_kit.h"
#include "forms/games/labyrinth/labyrinth_form.h"
#include "forms/games/labyrinth/labyrinth_painter.h"
#include "games/labyrinth/hunt/hunt_game.h"

namespace labyrinth
{
using namespace std::chrono_literals;

namespace
{
constexpr Milliseconds kBreath = 750ms;
/// The rules take a step before it is drawn.
constexpr Milliseconds kArrival = 160ms;

/// The hero stands in the flames, until only the ashes that the painter draws are left.
template <class Rules>
Reaction BreatheFire(const Rules& game, const Palette& palette)
{
    const CellScale scale(game.CurrentLevel().board.GetSize());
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
    const auto* hunt = dynamic_cast<const HuntGame*>(&scene.game);
    if (event.what == kCaught)
        return hunt == nullptr ? BreatheFire(scene.game.As<LabyrinthGame>(), scene.palette)
                               : BreatheFire(*hunt, scene.palette);
    if (!event.where)
        return {};
    const Point place = ToUnits(*event.where);
    const double side = CellScale(scene.game.CurrentLevel().board.GetSize()).Side();
    const Effect sparks =
        Burst(place, {.count = 10, .size = side * 0.35, .reach = side * 1.3, .length = 700ms})
            .After(kArrival);
    const Effect noise = Ripple(place, side * 2.2, *wxWHITE).After(kArrival);
    if (event.what == kEscaped)
        return {{sparks}, kArrival};
    if (event.what == kKeyTaken || event.what == kTreasureTaken)
        return {{sparks, noise}, kArrival};
    if (event.what == kCrunched || event.what == kKeyTurned || event.what == kLocked)
        return {{noise}, kArrival};
    if (event.what == kWoke || event.what == kRoared)  // which gives its place away, even in the dark
        return {{Ripple(place, side * 2.2, scene.palette[kDragonColor])}};
    return {};
}
}
