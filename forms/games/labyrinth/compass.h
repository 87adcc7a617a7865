// A blank plan of the labyrinth in a corner of the view: where the player is and where the exit lies, and no
// walls.
#pragma once

#include "forms/game_form/game_field.h"

namespace labyrinth
{
/// It draws nothing while the whole labyrinth is in view.
void DrawCompass(Canvas& canvas, const GameField& field);
}
