// Labyrinth's effects: the dragon breathes fire, and the exit sparkles.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/drawing/painter.h"

namespace labyrinth
{
Reaction React(const Event& event, const Scene& scene);
}
