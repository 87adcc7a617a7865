// Draws the Maze.
#pragma once

#include "forms/common/painter.h"
#include "games/maze/maze.h"

void DrawMaze(Canvas& canvas, const Maze& maze, const wxColour& foreground);

/// A line along the shortest route from the start.
void DrawRoute(Canvas& canvas, const Maze& maze, const wxColour& color);

class MazePainter : public Painter
{
public:
    Size CellsOf(const Level& level) const override;
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawBackdrop(Canvas& canvas, const Scene& scene) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
