// Draws Tron.
#pragma once

#include "forms/drawing/painter.h"
#include "games/tron/round.h"

namespace tron
{
inline constexpr ColorPart kRiderOneColor{"one", Phrase("Rider &1"), "#22D3EE"};
inline constexpr ColorPart kRiderTwoColor{"two", Phrase("Rider &2"), "#FF8A1E"};
inline constexpr ColorPart kRiderThreeColor{"three", Phrase("Rider &3"), "#9BF03C"};
inline constexpr ColorPart kRiderFourColor{"four", Phrase("Rider &4"), "#FF4FA8"};
inline constexpr ColorPart kFloorColor{"floor", Phrase("&Floor"), "#070B18"};
inline constexpr ColorPart kWallColor{"wall", Phrase("&Walls"), "#8C7CF0"};

inline constexpr std::array kTrailColors{kRiderOneColor, kRiderTwoColor, kRiderThreeColor, kRiderFourColor};

/// It is drawn arriving in the cell that the rules have it in.
Point PlaceOf(const Rider& rider, const CellScale& scale, const Scene& scene);

class TronPainter : public Painter
{
public:
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawBackdrop(Canvas& canvas, const Scene& scene) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
    /// A person's countdown takes the text's place.
    void PointOut(Canvas& canvas, const Scene& scene, int player, const wxString& text) const override;
};
}
