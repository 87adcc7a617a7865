// Draws Cure's map.
#pragma once

#include "forms/drawing/painter.h"
#include "games/cure/chart.h"
#include "games/cure/cure_game.h"

namespace cure
{
inline constexpr ColorPart kSeaColor{"sea", "&Sea", "#1F4468"};
inline constexpr ColorPart kLandColor{"land", "&Land", "#E6E2D0"};

Point MapPoint(Cell place);
Cell MapPlace(Point point);

/// The marks of the three states differ in shape as well as colour.
enum class Condition
{
    Infected,
    Healed,
    Prevented
};
void DrawConditionMark(Canvas& canvas, Condition condition, Point centre, double size);
wxColour ColorOf(Condition condition);

void DrawOutlines(Canvas& canvas, const Country& country);

/// It keeps the chart of the world that it last drew, which takes too long to make for each frame.
class CurePainter : public Painter
{
public:
    Size CellsOf(const Level& level) const override { return AtlasOf(level).world.cells; }
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override;
    void DrawPieces(Canvas& canvas, const Scene& scene) const override;

    const Chart& ChartOf(const Level& level) const { return AtlasOf(level).chart; }

private:
    struct Atlas
    {
        std::string data;
        World world;
        Chart chart;
    };

    const Atlas& AtlasOf(const Level& level) const;

    mutable std::vector<std::unique_ptr<Atlas>> m_atlases;
};
}
