// Draws Labyrinth.
#pragma once

#include "forms/common/painter.h"

class LabyrinthPainter : public Painter
{
public:
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawBackdrop(Canvas& canvas, const Scene& scene) const override;
    int BackdropVersion(const Game& game) const override { return game.IsOver() ? 0 : game.LevelNumber(); }
    void PreparePieces(Canvas& canvas, const Scene& scene) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
