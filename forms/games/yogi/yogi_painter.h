// Draws Yogi Bear.
#pragma once

#include "forms/drawing/painter.h"

namespace yogi
{
inline constexpr ColorPart kGrassColor{"grass", Phrase("&Grass"), "#8CC95E"};
inline constexpr ColorPart kScarfColor{"scarf", Phrase("Yogi's &Scarf"), "#E8453C"};
inline constexpr ColorPart kRangerColor{"ranger", Phrase("Ranger's &Uniform"), "#3F6FB5"};
inline constexpr ColorPart kReachColor{"reach", Phrase("Ranger's &Reach"), "#E0301E"};
inline constexpr ColorPart kSightColor{"sight", Phrase("&Lookout's Sight"), "#FFF05A"};

/// In cells.
inline constexpr double kFigureSize = 1.1;

class YogiPainter : public Painter
{
public:
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawBackdrop(Canvas& canvas, const Scene& scene) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
}
