// The Maze's effects: sparks where the circle touches, and at the flag.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/drawing/painter.h"

namespace maze
{
Reaction React(const Event& event, const Scene& scene);
}
