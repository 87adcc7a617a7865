// Draws Labyrinth's hunt.
#pragma once

#include "forms/drawing/painter.h"
#include "games/labyrinth/hunt/hunt_game.h"

namespace labyrinth
{
/// The pieces where the hunt would start them. It copes with a level that is still being drawn.
void DrawDen(Canvas& canvas, const Level& level, const Palette& palette);
/// Only the lair and its key, so that a thumbnail gives no way away.
void DrawLairCloseUp(Canvas& canvas, const Level& level, const Palette& palette);

void DrawExplored(Canvas& canvas, const HuntGame& game, const Palette& palette);
void DrawHunt(Canvas& canvas, const HuntGame& game, const Scene& scene);
}
