// Tron's effect: a light cycle shatters.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/drawing/painter.h"

namespace tron
{
Reaction React(const Event& event, const Scene& scene);
}
