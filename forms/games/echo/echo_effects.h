// Echo's effects: time winds back, and the exit beams the robot away.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/drawing/painter.h"

namespace echo
{
Reaction React(const Event& event, const Scene& scene);
}
