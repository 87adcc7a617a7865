// Snake's effects: a mouse is gulped, a crash leaves the snake seeing stars, and it slides down its burrow.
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

Effect GoingDown(const Scene& scene, std::size_t seat)
{
    const Sands& sands = scene.game.As<SnakeGame>().GetSands();
    return {600ms, [sands, seat, look = LookOfSnake(scene, seat)](Canvas& canvas, double progress) {
                const Serpent& snake = sands.Snakes()[seat];
                const CellScale scale(sands.GetTerrain().GetSize());
                DrawSinking(canvas, sands.GetTerrain(), snake, look, progress);
                canvas.Sprite("snake/burrow", scale.Centre(snake.Head()), scale.Side() * 1.35);
            }};
}
}

Reaction React(const Event& event, const Scene& scene)
{
    const auto& game = scene.game.As<SnakeGame>();
    const CellScale scale(game.Board().GetSize());
    const double side = scale.Side();
    const Point place = ToUnits(event.where.value_or(FinePoint()));
    const auto seat = static_cast<std::size_t>(event.player);
    const auto* journey = dynamic_cast<const Journey*>(&game);
    const int points = journey == nullptr ? 1 : journey->Travellers().at(seat).lastPoints;
    for (const auto& [eaten, fare] :
         {std::pair(kAte, Fare::Mouse), {kAtePrize, Fare::Prize}, {kAteRunner, Fare::Runner}})
        if (event.what == eaten)
            return Pickup(ArtOf(fare), place, side * 1.1, game.TickLength() / 2, points);
    if (event.what == kBurrowOpened)
        return {{Ripple(place, side * 3, *wxWHITE), Ripple(place, side * 3, *wxWHITE).After(250ms)}, 150ms};
    if (event.what == kWentDown && journey != nullptr && journey->IsHome(seat))
        return {{GoingDown(scene, seat), Rising(journey->SpeedBonus() > 0 && journey->Players() == 1
                                                    ? wxString::Format("+%d", journey->SpeedBonus())
                                                    : wxString(),
                                                place - Point{0, side}, side * 0.8)}};
    if (event.what == kRivalTrapped)
        return {
            {Burst(place, {.art = {"effects/puff"}, .count = 10, .size = side * 1.2, .reach = side * 2.5}),
             Rising(wxString::Format("+%d", kPointsForTrapping), place, side * 0.8)}};
    if (event.what == kPrizeGone || event.what == kStolen || event.what == kRivalGone)
        return {{Burst(place, {.art = {"effects/puff"}, .count = 4, .size = side * 0.6, .reach = side})}};
    if (event.what != kCrashed)
        return {};
    const Serpent& snake = game.GetSands().Snakes().at(seat);
    const Point impact = scale.Centre(snake.Head(), snake.Head() + snake.Heading(), 0.55);
    return {
        {Burst(
             impact,
             {.art = {"effects/puff"}, .count = 6, .size = side * 0.9, .reach = side * 1.3, .length = 650ms}),
         SeeingStars(scale.Centre({snake.Head().x, std::max(snake.Head().y, 1)}), side)}};
}
}
