// What the painters of games on a board of cells share.
#pragma once

#include "forms/drawing/painter.h"
#include "games/core/board/walker.h"

/// Fills the board with a colour, every other cell a shade darker.
void DrawCheckerboard(Canvas& canvas, Size cells, const wxColour& color);

/// Fills a cell with a colour, and lays shading art over it.
void DrawTile(Canvas& canvas, const CellScale& scale, Cell cell, const wxColour& color, std::string_view art);

/// Fills the box that holds two points, with a margin around it: a stretch of a trail or a body.
void DrawStretch(Canvas& canvas, Point from, Point to, Point margin);

/// One of the pictures `NAME_0` and up, always the same one for a cell.
void DrawOneOf(Canvas& canvas, const CellScale& scale, Cell cell, const std::string& name, int pictures,
               double size = 1);

/// A number that looks random but is fixed for the cell.
int Scatter(Cell cell, int count);

/// Draws a figure whose art is `NAME_down`, `NAME_up` and `NAME_right`, each followed by `suffix`.
void DrawFigure(Canvas& canvas, const std::string& name, const std::string& suffix, Direction facing,
                Point centre, double size, SpriteStyle style);

/// Where a walker is between its cells.
Point PlaceOf(const Walker& walker, const CellScale& scale, const Scene& scene);

/// "_0" or "_1": the two frames of a walk, which change with each half step.
std::string StrideOf(const Walker& walker);

/// Where to draw something that the rules move in whole steps, `progress` of the way to its next one. It
/// crosses the line between two cells just when the rules move it, so what the player sees is what counts.
Point PlaceAmong(const CellScale& scale, Cell last, Cell now, Cell next, double progress);

/// How far the next of steps that take that many ticks has come, from 0 to 1.
double StepProgress(const Scene& scene, int stepTicks);
