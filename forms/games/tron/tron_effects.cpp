// Tron's effect: a light cycle shatters.
#include "forms/drawing/effect_kit.h"
#include "forms/games/tron/tron_form.h"
#include "forms/games/tron/tron_painter.h"
#include "games/tron/tron_game.h"

namespace tron
{
using namespace std::chrono_literals;

Reaction React(const Event& event, const Scene& scene)
{
    if (event.what != kCrashed)
        return {};
    const auto& game = scene.game.As<TronGame>();
    const auto index = static_cast<std::size_t>(event.player);
    const Rider& rider = game.Riders().at(index);
    const CellScale scale(game.Board().GetSize());
    const Point place = scale.Centre(rider.At(), rider.At() + rider.steering.Heading(), 0.5);
    const wxColour& color = scene.palette[kTrailColors.at(index)];
    return {{Ripple(place, scale.Side() * 3, color),
             Burst(place, {{"effects/shard_0", "effects/shard_1", "effects/shard_2"},
                           color,
                           18,
                           scale.Side() * 0.95,
                           scale.Side() * 5.5,
                           950ms}),
             Burst(place, {.tint = *wxWHITE,
                           .count = 6,
                           .size = scale.Side(),
                           .reach = scale.Side() * 2,
                           .length = 300ms})}};
}
}
