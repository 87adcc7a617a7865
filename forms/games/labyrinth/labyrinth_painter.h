// Draws Labyrinth.
#pragma once

#include "forms/drawing/painter.h"

namespace labyrinth
{
inline constexpr ColorPart kWallColor{"wall", Phrase("&Walls"), "#5B5570"};
inline constexpr ColorPart kFloorColor{"floor", Phrase("&Floor"), "#E8C088"};
inline constexpr ColorPart kCloakColor{"cloak", Phrase("Your &Cloak"), "#2F7FD8"};
inline constexpr ColorPart kDragonColor{"dragon", Phrase("&Dragon"), "#D8382C"};

inline constexpr double kHeroSize = 1.1;
inline constexpr double kDragonSize = 1.25;

/// Labyrinths of different sizes are built of different stone, until the player picks a colour.
struct Stone
{
    Stone(Size labyrinth, const Palette& palette);

    wxColour floor;
    wxColour wall;
};

/// `light` runs from 0, for a cell that is only remembered, to 1.
void DrawStone(Canvas& canvas, const CellScale& scale, Cell cell, bool isFloor, const Stone& stone,
               double light = 1);

class LabyrinthPainter : public Painter
{
public:
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawPreview(Canvas& canvas, const Level& level, const Palette& palette) const override;

    /// Black, until the end shows the whole labyrinth. The hunt dimly shows what has been explored.
    void DrawBackdrop(Canvas& canvas, const Scene& scene) const override;
    int BackdropVersion(const Game& game) const override;
    bool HasPlainBackdrop(const Game& game) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
}
