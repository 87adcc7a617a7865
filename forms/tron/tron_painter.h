// Draws Tron.
#pragma once

#include "forms/common/painter.h"

/// The palette's key for a rider's trail.
std::string TrailColorKey(std::size_t rider);

class TronPainter : public Painter
{
public:
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawBackdrop(Canvas& canvas, const Scene& scene) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
