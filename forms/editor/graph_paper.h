// Labelled graph paper, for the editor and the printed level.
#pragma once

#include "forms/drawing/canvas.h"

enum class Ruler
{
    Units,  ///< The lines' places in the 100 x 100 scale.
    Cells   ///< Column and row numbers from 1, as messages give them.
};

/// A line between each two cells, and a ruler along the top and the left, `textHeight` high.
void DrawGraphPaper(Canvas& canvas, Size cells, double textHeight, Ruler ruler);

/// With at most one decimal.
wxString CoordinateText(double units);
