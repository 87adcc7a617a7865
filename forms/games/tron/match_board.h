// The large scoreboard that lies over the arena between the rounds of a match.
#pragma once

#include "forms/drawing/painter.h"

namespace tron
{
/// `names` are the riders', in order.
void DrawMatchBoard(Canvas& canvas, const Scene& scene, const std::vector<wxString>& names);
}
