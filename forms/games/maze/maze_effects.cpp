// The Maze's effects: sparks where the circle touches or picks something up, and at the flag.
#include "forms/drawing/effect_kit.h"
#include "forms/games/maze/maze_form.h"
#include "forms/games/maze/part_painting.h"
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
                 Ripple(place, cell * 0.9, DangerColor())}};
    if (event.what == kGemTaken || event.what == kKeyTaken)
        return {{Burst(place, {.tint = event.what == kGemTaken ? wxColour(60, 210, 190) : HighlightColor(),
                               .size = cell * 0.24,
                               .reach = cell * 0.7})}};
    if (event.what == kDoorOpened)
        return {
            {Ripple(place, cell, {30, 170, 90}),
             Burst(place, {.art = {"effects/puff"}, .count = 4, .size = cell * 0.35, .reach = cell * 0.4})}};
    if (event.what == kGoalReached)
        return {{Burst(place, {.count = 12, .size = cell * 0.32, .reach = cell * 1.3, .length = 700ms}),
                 Ripple(place, cell, {30, 170, 90})}};
    return {};
}
}
