// Draws Yogi Bear's lookouts, and what they see.
#pragma once

#include "forms/drawing/painter.h"

namespace yogi
{
void DrawCones(Canvas& canvas, const Scene& scene);
/// With the sandwich that lies on the ground.
void DrawLookouts(Canvas& canvas, const Scene& scene);
}
