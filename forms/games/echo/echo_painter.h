// Draws Echo.
#pragma once

#include "forms/drawing/painter.h"

namespace echo
{
inline constexpr ColorPart kFloorColor{"floor", Phrase("&Floor"), "#3A4663"};
inline constexpr ColorPart kWallColor{"wall", Phrase("&Walls"), "#8E9CC2"};
inline constexpr ColorPart kRobotColor{"robot", Phrase("&You"), "#FF8A3D"};
inline constexpr ColorPart kEchoColor{"echo", Phrase("&Echoes"), "#6FF0E0"};

/// Each echo has a colour and a shape of its own. The first has the palette's colour.
wxColour ColorOfEcho(std::size_t echo, const Palette& palette);
std::string MarkOfEcho(std::size_t echo);

class EchoPainter : public Painter
{
public:
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
}
