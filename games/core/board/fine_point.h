// Places in the 100 x 100 user scale, in whole numbers.
#pragma once

#include "games/core/board/grid.h"

/// The rules measure the user scale in ten-thousandths.
inline constexpr int kFinePerUnit = 10'000;

struct FinePoint
{
    int x = 0;
    int y = 0;

    friend bool operator==(FinePoint, FinePoint) = default;
};

/// The nearest fine point to one in user units; points far outside the field are brought closer.
FinePoint ToFine(double x, double y);

/// The top left and the middle of a cell, on a board of that many cells.
FinePoint FineCorner(Cell cell, Size cells);
FinePoint FineCentre(Cell cell, Size cells);
