// Draws Tron.
#pragma once

#include "forms/drawing/painter.h"

namespace tron
{
inline constexpr ColorPart kRiderOneColor{"one", "Rider &One", "#22D3EE"};
inline constexpr ColorPart kRiderTwoColor{"two", "Rider &Two", "#FF8A1E"};
inline constexpr ColorPart kFloorColor{"floor", "&Floor", "#070B18"};
inline constexpr ColorPart kWallColor{"wall", "&Walls", "#8C7CF0"};

inline constexpr std::array kTrailColors{kRiderOneColor, kRiderTwoColor};

class TronPainter : public Painter
{
public:
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawBackdrop(Canvas& canvas, const Scene& scene) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
}
