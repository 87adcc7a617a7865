// Draws the micromouse, and the walls, colours and texts that its program has marked.
#pragma once

#include "forms/drawing/painter.h"

namespace maze
{
class MousePainter : public Painter
{
public:
    Size CellsOf(const Level& level) const override;
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
}
