// Cure's effects: the map rings where the virus arrives, mutates, is stamped out, or has the last word.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/drawing/painter.h"

namespace cure
{
Reaction React(const Event& event, const Scene& scene);
}
