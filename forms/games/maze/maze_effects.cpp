// The Maze's effects: sparks where the circle touches, and at the flag.
#include "forms/drawing/effect_kit.h"
#include "forms/games/maze/maze_form.h"
#include "games/maze/maze_game.h"

namespace maze
{
using namespace std::chrono_literals;

Reaction React(const Event& event, const Scene& scene)
{
    const double cell = ToUnits(scene.game.As<MazeGame>().GetMaze().CellSize());
    const Point place = ToUnits(event.where.value_or(FinePoint()));
    if (event.what == kTouched)
        return {{Burst(place, {.tint = {255, 90, 60},
                               .count = 10,
                               .size = cell * 0.26,
                               .reach = cell * 0.9,
                               .length = 600ms}),
                 Ripple(place, cell * 0.9, {224, 36, 48})}};
    if (event.what == kGoalReached)
        return {{Burst(place, {.count = 12, .size = cell * 0.32, .reach = cell * 1.3, .length = 700ms}),
                 Ripple(place, cell, {30, 170, 90})}};
    return {};
}
}
