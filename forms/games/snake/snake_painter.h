// Draws Snake.
#pragma once

#include "forms/drawing/painter.h"
#include "forms/games/snake/serpent_painting.h"
#include "games/snake/journey.h"

namespace snake
{
inline constexpr ColorPart kSandColor{"sand", Phrase("S&and"), "#F0D59C"};
inline constexpr ColorPart kSnakeColor{"snake", Phrase("&Snake"), "#6FA83C"};
inline constexpr ColorPart kRivalColor{"rival", Phrase("&Rival"), "#D9502E"};
inline constexpr ColorPart kBoundaryColor{"boundary", Phrase("&Boundary"), "#A8562C"};

std::string ArtOf(Fare fare);
SerpentLook LookOfSnake(const Scene& scene, std::size_t seat);

class SnakePainter : public Painter
{
public:
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawBackdrop(Canvas& canvas, const Scene& scene) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
}
