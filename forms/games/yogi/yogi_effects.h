// Yogi Bear's effects: a basket pops, and a ranger whistles.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/drawing/painter.h"

namespace yogi
{
Reaction React(const Event& event, const Scene& scene);
}
