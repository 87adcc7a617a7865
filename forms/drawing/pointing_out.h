// Shows the player which piece is theirs, without hiding any other.
#pragma once

#include "forms/drawing/painter.h"

/// A thin ring, light with a dark edge, which shows on any ground.
void DrawRing(Canvas& canvas, Point centre, double radius, const wxColour& color = *wxWHITE);

/// Whether a cell holds something that the player must see.
using IsTaken = std::function<bool(Cell)>;

/// A label in the nearest place beside the piece where it covers no taken cell; none if there is no such
/// place.
void LabelBeside(Canvas& canvas, const wxString& text, Point piece, Size cells, const IsTaken& isTaken,
                 const wxColour& color = *wxWHITE);

/// While the scene waits: a ring round the player's piece, and "You" or the countdown beside it.
void PointOutPlayer(Canvas& canvas, const Scene& scene, Point piece, const IsTaken& isTaken);
