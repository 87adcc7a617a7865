#include "forms/games/cure/cure_painter.h"

namespace cure
{
namespace
{
constexpr double kUnitsPerPlace = 100.0 / (kMapCells * kMapUnitsPerCell);

wxColour LandColor(const Country& country, const Palette& palette)
{
    const std::array<wxColour, 6> tints{{{226, 204, 140},
                                         {160, 200, 150},
                                         {225, 175, 150},
                                         {170, 190, 220},
                                         {205, 175, 210},
                                         {215, 220, 205}}};
    const auto index = static_cast<std::size_t>(country.color);
    const wxColour tint = Mixed(palette[kLandColor], tints.at(index % tints.size()), 0.6);
    const std::size_t round = index / tints.size();
    return Mixed(tint, *wxBLACK, std::min(0.6, 0.12 * static_cast<double>(round)));
}

/// Each spot stands for an equal share of the country. The ill take spots from one end and the prevented from
/// the other, so that a spot changes as seldom as it can.
void DrawConditions(Canvas& canvas, const People& people, const std::vector<Cell>& spots, double size)
{
    const auto spotsFor = [&](std::int64_t count) {
        return (2 * count * std::ssize(spots) + people.Total()) / (2 * people.Total());
    };
    const std::int64_t healed = spotsFor(people.healed);
    const std::int64_t cases = spotsFor(people.Cases());
    const std::int64_t firstPrevented = std::ssize(spots) - spotsFor(people.prevented);
    for (std::int64_t index = 0; const Cell spot : spots)
    {
        if (index < cases)
            DrawConditionMark(canvas, index < healed ? Condition::Healed : Condition::Infected,
                              MapPoint(spot), size);
        else if (index >= firstPrevented)
            DrawConditionMark(canvas, Condition::Prevented, MapPoint(spot), size);
        ++index;
    }
}
}

Point MapPoint(Cell place)
{
    return {place.x * kUnitsPerPlace, place.y * kUnitsPerPlace};
}

Cell MapPlace(Point point)
{
    return {static_cast<int>(point.x / kUnitsPerPlace), static_cast<int>(point.y / kUnitsPerPlace)};
}

wxColour ColorOf(Condition condition)
{
    return std::array<wxColour, 3>{{{222, 30, 45}, {112, 84, 150}, {0, 135, 125}}}.at(
        static_cast<std::size_t>(condition));
}

void DrawConditionMark(Canvas& canvas, Condition condition, Point centre, double size)
{
    constexpr std::array art{"cure/mark_infected", "cure/mark_healed", "cure/mark_prevented"};
    canvas.Sprite(art.at(static_cast<std::size_t>(condition)), centre, size);
}

void DrawOutlines(Canvas& canvas, const Country& country)
{
    for (const Outline& outline : country.outlines)
    {
        std::vector<Point> points(outline.size());
        std::ranges::transform(outline, points.begin(), MapPoint);
        canvas.Polygon(points);
    }
}

const CurePainter::Atlas& CurePainter::AtlasOf(const Level& level) const
{
    for (const auto& atlas : m_atlases)
        if (atlas->data == level.data)
            return *atlas;
    World world = WorldOf(level);
    Chart chart(world);
    return *m_atlases.emplace_back(std::make_unique<Atlas>(level.data, std::move(world), std::move(chart)));
}

void CurePainter::DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const auto& [data, world, chart] = AtlasOf(level);
    canvas.NoPen();
    canvas.SetFill(palette[kSeaColor]);
    canvas.Box({}, CellScale(world.cells).Extent());
    canvas.SetPen(Mixed(palette[kLandColor], palette[kSeaColor], 0.6), canvas.Pixel());
    for (const std::size_t index : chart.DrawingOrder())
    {
        canvas.SetFill(LandColor(world.countries[index], palette));
        DrawOutlines(canvas, world.countries[index]);
    }
}

void CurePainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.As<CureGame>();
    const Chart& chart = ChartOf(game.CurrentLevel());
    const std::vector<CountryState>& countries = game.Countries();
    const double markSize = std::min(0.78, 16 * canvas.Dip());
    for (std::size_t index = 0; index < countries.size(); ++index)
        DrawConditions(canvas, countries[index].epidemic.GetPeople(), chart.Spots(index), markSize);

    // The virus's icon grows with each power of ten of the infected.
    const double iconSize = std::min(1.0, 15 * canvas.Dip());
    for (std::size_t index = 0; index < countries.size(); ++index)
    {
        const Point centre = MapPoint(game.GetWorld().countries[index].centre);
        if (const std::int64_t infected = countries[index].epidemic.GetPeople().infected; infected > 0)
            canvas.Sprite("cure/virus", centre,
                          iconSize * (0.9 + 0.2 * std::floor(std::log10(static_cast<double>(infected)))));
        if (countries[index].borders[Way::Airline].isClosed)
            canvas.Sprite("cure/closed", centre + Point{0.6, 0.6} * iconSize, iconSize * 0.8);
    }
}
}
