// Yogi Bear's effects: a basket pops, a ranger whistles, and noises spread.
#include "forms/drawing/effect_kit.h"
#include "forms/drawing/pointing_out.h"
#include "forms/games/yogi/yogi_form.h"
#include "forms/games/yogi/yogi_painter.h"
#include "games/yogi/yogi_game.h"

namespace yogi
{
using namespace std::chrono_literals;

namespace
{
constexpr Milliseconds kWhistleLength = 900ms;

/// Yogi is back at the entrance at once, so this shows where he was, and who saw him there.
Reaction Whistle(const YogiGame& game, const Palette& palette, Point caughtAt)
{
    const CellScale scale(game.GetPark().GetSize());
    const double side = scale.Side();
    const Point ranger = scale.Centre(game.Catcher().value_or(Cell()));
    const wxColour red(235, 50, 40);
    const auto blow = [=](Canvas& canvas, double progress) {
        const int beat = static_cast<int>(progress * 14) % 2;
        DrawRing(canvas, ranger, side * 0.75, red);
        canvas.Sprite("yogi/whistle",
                      ranger + Point{ranger.x < caughtAt.x ? -0.7 : 0.7, ranger.y < side ? 0.7 : -0.7} * side,
                      side * (0.95 + 0.15 * beat),
                      {.degrees = beat * 12 - 6, .mirrored = ranger.x < caughtAt.x});
    };
    return {{Standing("yogi/bear_down_0", caughtAt, side * 1.1, kWhistleLength,
                      {.tint = palette[kScarfColor], .opacity = 60}),
             Ripple(ranger, side * 1.5, red),
             Ripple(ranger, side * 1.5, red).After(250ms),
             {kWhistleLength, blow, 0}}};
}
}

Reaction React(const Event& event, const Scene& scene)
{
    const auto& game = scene.game.As<YogiGame>();
    const Point place = ToUnits(event.where.value_or(FinePoint()));
    const double side = CellScale(game.GetPark().GetSize()).Side();
    if (event.what == kBasketTaken)
        return Pickup("yogi/basket", place, side * 0.92, game.TickLength() * game.Yogi().StepTicks() * 3 / 4);
    if (event.what == kSeen)
        return {{Ripple(place, side * 1.6, {235, 50, 40})}};
    if (event.what == kCracked)
        return {{Ripple(place, side * 2.2, *wxWHITE)}};
    if (event.what == kDropped || event.what == kBitten)
        return {
            {Burst(place, {.tint = {240, 200, 120}, .count = 5, .size = side * 0.25, .reach = side * 0.8})}};
    if (event.what == kFellIn)
        return {{Standing("yogi/splash", place, side * 1.4, kWhistleLength),
                 Ripple(place, side * 1.5, *wxWHITE)}};
    return event.what == kCaught ? Whistle(game, scene.palette, place) : Reaction();
}
}
