// Draws the parts of a maze that move, open or are picked up.
#pragma once

#include "forms/drawing/canvas.h"
#include "games/maze/loot.h"
#include "games/maze/movers.h"

namespace maze
{
wxColour DangerColor();

/// Faint marks where gates shut, patrols go and sails turn.
void DrawMoversLines(Canvas& canvas, const Maze& maze, const Movers& movers, const wxColour& background);
/// With no tick, as on paper and in the editor, every gate is shut.
void DrawMovers(Canvas& canvas, const Maze& maze, const Movers& movers, std::optional<std::int64_t> tick);
/// No key or gem is smaller than `smallest`.
void DrawLoot(Canvas& canvas, const Maze& maze, const Loot& loot, Loot::Taken taken, double smallest = 0);
}
