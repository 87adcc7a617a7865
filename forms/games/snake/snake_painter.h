// Draws Snake.
#pragma once

#include "forms/drawing/painter.h"
#include "games/snake/journey.h"

namespace snake
{
inline constexpr ColorPart kSandColor{"sand", Phrase("S&and"), "#F0D59C"};
inline constexpr ColorPart kSnakeColor{"snake", Phrase("&Snake"), "#6FA83C"};
inline constexpr ColorPart kBoundaryColor{"boundary", Phrase("&Boundary"), "#A8562C"};

std::string ArtOf(Fare fare);

class SnakePainter : public Painter
{
public:
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
}
