// Snake's effects: a mouse is gulped, and a crash raises dust and leaves the snake seeing stars.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/drawing/painter.h"

namespace snake
{
Reaction React(const Event& event, const Scene& scene);
}
