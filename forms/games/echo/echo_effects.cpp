// Echo's effects: time winds back, and the exit beams the robot away.
#include "forms/drawing/effect_kit.h"
#include "forms/games/echo/echo_form.h"
#include "forms/games/echo/echo_painter.h"
#include "games/echo/echo_game.h"

namespace echo
{
using namespace std::chrono_literals;

namespace
{
Effect Swirl(Point place, double side, const wxColour& tint)
{
    return {480ms, [=](Canvas& canvas, double progress) {
                const double step = InSteps(progress, 8);
                canvas.Sprite("echo/swirl", place, side * (1.3 - 0.6 * step),
                              {.tint = tint,
                               .degrees = static_cast<int>(-360 * step),
                               .opacity = FadingFrom(0.5, step)});
            }};
}

Effect Beam(Point place, double side)
{
    return {900ms, [=](Canvas& canvas, double progress) {
                for (int spark = 0; spark < 9; ++spark)
                {
                    const double height = std::fmod(progress * 1.6 + spark / 9.0, 1);
                    canvas.Sprite("effects/spark",
                                  place + Point{0.42 * std::sin(spark * 2.4), 0.4 - 1.5 * height} * side,
                                  side * 0.34,
                                  {.tint = wxColour(120, 255, 170), .opacity = FadingFrom(0.4, height)});
                }
            }};
}
}

Reaction React(const Event& event, const Scene& scene)
{
    const double side = CellScale(scene.game.CurrentLevel().board.GetSize()).Side();
    const Point place = ToUnits(event.where.value_or(FinePoint()));
    if (event.what == kRewound)
        return {{Swirl(place, side, scene.palette[kEchoColor])}};
    if (event.what == kExitReached)
        return {{Ripple(place, side, {120, 255, 170}), Beam(place, side)}};
    return {};
}
}
