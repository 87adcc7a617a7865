// Draws the Maze.
#pragma once

#include "forms/drawing/painter.h"
#include "games/maze/maze.h"

namespace maze
{
inline constexpr ColorPart kBackgroundColor{"background", Phrase("&Background"), "#FBF4E2", Phrase("&Maze")};
inline constexpr ColorPart kForegroundColor{"foreground", Phrase("&Foreground"), "#34508C", Phrase("&Maze")};
inline constexpr ColorPart kCenterColor{"center", Phrase("&Center"), "#FF9F1C", Phrase("&Circle")};
inline constexpr ColorPart kBorderColor{"border", Phrase("&Border"), "#7A3406", Phrase("&Circle")};

void DrawMaze(Canvas& canvas, const Maze& maze, const wxColour& foreground);

/// A line along the shortest route from the start.
void DrawRoute(Canvas& canvas, const Maze& maze, const wxColour& color);

/// The start and the goals on the background, with no walls.
void DrawFloor(Canvas& canvas, const Maze& maze, const Palette& palette);

class MazePainter : public Painter
{
public:
    Size CellsOf(const Level& level) const override;
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawBackdrop(Canvas& canvas, const Scene& scene) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
}
