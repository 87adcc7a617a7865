// Draws Labyrinth.
#pragma once

#include "forms/drawing/painter.h"

namespace labyrinth
{
inline constexpr ColorPart kWallColor{"wall", Phrase("&Walls"), "#5B5570"};
inline constexpr ColorPart kFloorColor{"floor", Phrase("&Floor"), "#E8C088"};
inline constexpr ColorPart kCloakColor{"cloak", Phrase("Your &Cloak"), "#2F7FD8"};
inline constexpr ColorPart kDragonColor{"dragon", Phrase("&Dragon"), "#D8382C"};

class LabyrinthPainter : public Painter
{
public:
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawPreview(Canvas& canvas, const Level& level, const Palette& palette) const override;

    /// Black, until the end shows the whole labyrinth.
    void DrawBackdrop(Canvas& canvas, const Scene& scene) const override;
    int BackdropVersion(const Game& game) const override { return game.IsOver() ? 0 : game.LevelNumber(); }
    bool HasPlainBackdrop(const Game& game) const override { return !game.IsOver(); }
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
}
