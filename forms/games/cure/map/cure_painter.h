// Draws Cure's map: each country in the shade of how it is doing, with the threats, the orders and the teams.
#pragma once

#include "forms/drawing/painter.h"
#include "forms/games/cure/map/atlas.h"
#include "games/cure/model/cure_game.h"

namespace cure
{
inline constexpr ColorPart kSeaColor{"sea", Phrase("&Sea"), "#173452"};
inline constexpr ColorPart kLandColor{"land", Phrase("&Land"), "#E6E2D0"};

/// Each of an outbreak's is darker than the last, so that they can be told apart without colour.
enum class Shade : std::uint8_t
{
    Clear,
    BurntOut,
    Outbreak,
    OnePercent,
    TenPercent,
    FortyPercent
};

/// An outbreak that is over leaves its country grey if it reached one in ten.
Shade ShadeOf(const CountryState& country);
wxColour ColorOf(Shade shade, const Palette& palette);

inline wxColour VirusColor()
{
    return {222, 30, 45};
}

inline wxColour TeamColor()
{
    return {40, 200, 175};
}

/// The countries that bear a virus mark: the largest outbreaks, as more would bury the map.
std::vector<std::size_t> MarkedCountries(const CureGame& game);

class CurePainter : public Painter
{
public:
    Size CellsOf(const Level& level) const override { return Atlas::Of(level).GetWorld().cells; }
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawBackdrop(Canvas& canvas, const Scene& scene) const override;
    int BackdropVersion(const Game& game) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;
};
}
