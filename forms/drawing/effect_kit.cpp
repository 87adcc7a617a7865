#include "forms/drawing/effect_kit.h"

#include "forms/widgets/stars_view.h"

#include <cmath>
#include <numbers>

using namespace std::chrono_literals;

namespace
{
constexpr Milliseconds kCelebration = 1600ms;

double SlowingDown(double progress)
{
    return 1 - (1 - progress) * (1 - progress) * (1 - progress);
}

/// From 0 to 1. Effects have a generator of their own, apart from any game's.
double Chance(Random& random)
{
    return random.Below(1000) / 1000.0;
}
}

double InSteps(double progress, int steps)
{
    return std::round(progress * steps) / steps;
}

int FadingFrom(double start, double progress)
{
    return static_cast<int>(100 - 75 * InSteps(std::clamp((progress - start) / (1 - start), 0.0, 1.0), 3));
}

Effect Standing(const std::string& art, Point place, double size, Milliseconds length,
                const SpriteStyle& style)
{
    return {length, [=](Canvas& canvas, double) { canvas.Sprite(art, place, size, style); }, 0};
}

Reaction Pickup(const std::string& art, Point place, double size, Milliseconds arrival, int points)
{
    const Effect pop{200ms, [=](Canvas& canvas, double progress) {
                         canvas.Sprite(art, place - Point{0, size * 0.5 * progress},
                                       size * (1 + 0.4 * InSteps(progress, 3)),
                                       {.opacity = FadingFrom(0, progress)});
                     }};
    return {
        {Standing(art, place, size, arrival), pop.After(arrival),
         Burst(place, {.count = 6, .size = size * 0.34, .reach = size * 0.95, .length = 380ms})
             .After(arrival),
         Rising(wxString::Format("+%d", points), place - Point{0, size * 0.6}, size * 0.62).After(arrival)},
        arrival};
}

Effect Rising(const wxString& text, Point place, double height)
{
    const auto draw = [=](Canvas& canvas, double progress) {
        const double legible = std::max(height, 16 * canvas.Dip());
        const Point centre{place.x,
                           std::max(legible / 2, place.y - legible * InSteps(SlowingDown(progress), 10))};
        for (const Point shadow : {Point{-1, -1}, {1.5, 1.5}})
            canvas.Text(text, centre + shadow * canvas.Dip(), legible, {42, 26, 20});
        canvas.Text(text, centre, legible, *wxWHITE);
    };
    return {650ms, draw, 0.3};
}

Effect Ripple(Point place, double radius, const wxColour& color)
{
    return {480ms, [=](Canvas& canvas, double progress) {
                const double step = InSteps(progress, 7);
                canvas.SetFill(wxTransparentColour);
                canvas.SetPen(Translucent(color, FadingFrom(0.3, step)), 3 * canvas.Dip());
                canvas.Circle(place, radius * (0.3 + 0.7 * step));
            }};
}

Effect Burst(Point place, const Spray& spray)
{
    return {spray.length, [=](Canvas& canvas, double progress) {
                Random random(static_cast<Seed>(std::abs(place.x * 1000 + place.y * 7)));
                for (int piece = 0; piece < spray.count; ++piece)
                {
                    const double angle = (piece + Chance(random) * 0.7) * 2 * std::numbers::pi / spray.count;
                    const double distance = spray.reach * (0.5 + Chance(random) / 2) * SlowingDown(progress);
                    canvas.Sprite(random.Pick(spray.art),
                                  place + Point{std::cos(angle), std::sin(angle)} * distance, spray.size,
                                  {.tint = spray.tint,
                                   .degrees = 90 * (piece % 4),
                                   .opacity = FadingFrom(0.6, progress)});
                }
            }};
}

Effect Confetti(Point topLeft, Point bottomRight)
{
    return {kCelebration, [=](Canvas& canvas, double progress) {
                const std::array<wxColour, 4> tints{
                    {{255, 92, 92}, HighlightColor(), {90, 220, 140}, {100, 180, 255}}};
                const Point extent = bottomRight - topLeft;
                Random random(1);
                for (int piece = 0; piece < 36; ++piece)
                {
                    // Thrown up from the two lower corners, and falling again.
                    const double across = (0.1 + 0.6 * Chance(random)) * SlowingDown(progress);
                    const double rise =
                        (0.45 + 0.55 * Chance(random)) * 4 * std::sqrt(progress) * (1 - std::sqrt(progress));
                    const int turn = random.Below(8) + static_cast<int>(progress * 14);
                    canvas.Sprite("effects/confetti",
                                  {topLeft.x + extent.x * (piece % 2 == 0 ? across : 1 - across),
                                   bottomRight.y - extent.y * rise},
                                  22 * canvas.Dip(), {random.Pick(tints), 45 * (turn % 8)});
                }
            }};
}

Effect Banner(const wxString& text, std::optional<Stars> stars, Point centre)
{
    const auto draw = [=](Canvas& canvas, double progress) {
        const double dip = canvas.Dip();
        canvas.Label(text, centre, 36 * dip, HighlightColor());
        for (std::size_t star = 0; stars && star < stars->size(); ++star)
        {
            const auto order = static_cast<double>(star);
            const double age = progress - 0.08 - 0.12 * order;
            const bool isLit = stars->test(star) && age > 0;
            canvas.Sprite(StarArt(isLit), centre + Point{64 * (order - 1), 66} * dip,
                          (isLit && age < 0.06 ? 76 : 56) * dip);
        }
    };
    return {kCelebration, draw, 1};
}
