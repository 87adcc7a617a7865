// Labelled graph paper, in the 100 x 100 scale, for the editor and the printed level.
#pragma once

#include "forms/drawing/canvas.h"

/// A line between each two cells, and the coordinates along the top and the left, `textHeight` high.
void DrawGraphPaper(Canvas& canvas, Size cells, double textHeight);

/// With at most one decimal.
wxString CoordinateText(double units);
