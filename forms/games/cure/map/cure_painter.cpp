#include "forms/games/cure/map/cure_painter.h"

#include "games/cure/response/response_game.h"

#include <boost/container_hash/hash.hpp>

namespace cure
{
namespace
{
constexpr std::size_t kMostMarks = 24;

/// Neighbours differ, but only in cool tints that cannot be taken for a shade.
wxColour LandColor(const Country& country, const Palette& palette)
{
    const std::array<wxColour, 6> tints{{{235, 238, 225},
                                         {195, 230, 190},
                                         {205, 232, 235},
                                         {205, 215, 245},
                                         {232, 218, 242},
                                         {245, 245, 245}}};
    const auto index = static_cast<std::size_t>(country.color);
    const std::size_t round = index / tints.size();
    return Mixed(Mixed(palette[kLandColor], tints.at(index % tints.size()), 0.55), *wxBLACK,
                 std::min(0.2, 0.04 * static_cast<double>(round)));
}

void DrawCountries(Canvas& canvas, const Atlas& atlas, const Palette& palette,
                   const std::function<Shade(std::size_t)>& shadeOf)
{
    canvas.NoPen();
    canvas.SetFill(palette[kSeaColor]);
    canvas.Box({}, CellScale(atlas.GetWorld().cells).Extent());
    canvas.SetPen(Mixed(palette[kLandColor], palette[kSeaColor], 0.55), canvas.Pixel());
    for (const std::size_t country : atlas.DrawingOrder())
    {
        const Shade shade = shadeOf(country);
        canvas.SetFill(shade == Shade::Clear ? LandColor(atlas.GetWorld().countries[country], palette)
                                             : ColorOf(shade, palette));
        atlas.DrawOutlines(canvas, country);
    }
}

void DrawOrders(Canvas& canvas, const Atlas& atlas, const ResponseGame& game)
{
    const double dip = canvas.Dip();
    for (std::size_t country = 0; country < game.Countries().size(); ++country)
    {
        if (game.GetOrders().Stands(Order::Lockdown, country))
            canvas.Sprite("cure/locked", atlas.CentreOf(country) + Point{-6, 5} * dip, 13 * dip);
        if (game.GetOrders().Stands(Order::ClosedBorders, country))
            canvas.Sprite("cure/closed", atlas.CentreOf(country) + Point{6, 5} * dip, 11 * dip);
    }
}

void DrawTeams(Canvas& canvas, const Atlas& atlas, const ResponseGame& game, double time)
{
    const double size = 26 * canvas.Dip();
    std::map<std::size_t, int> pinsIn;
    for (std::size_t index = 0; const Team& team : game.GetTeams().All())
    {
        if (++index; team.isInLab)
            continue;
        Point tip = atlas.CentreOf(team.country);
        if (team.IsUnderWay(game.Day()))
        {
            const Point from = atlas.PointOf(team.fromCentre);
            const Point now = Between(from, tip, (time - team.departs) / (team.arrives - team.departs));
            canvas.SetPen(TeamColor(), 2 * canvas.Dip());
            // In short pieces, as all that a changed line spans is redrawn.
            constexpr int pieces = 24;
            for (int piece = pieces;
                 piece > pieces * (time - team.departs) / (team.arrives - team.departs) + 1; piece -= 2)
                canvas.Line(Between(from, tip, (piece - 1.0) / pieces),
                            Between(from, tip, 1.0 * piece / pieces));
            tip = now;
        }
        else
            tip = tip + Point{0.55 * (pinsIn[team.country]++ -
                                      (game.GetTeams().AtWork(team.country, game.Day() + 1) - 1) / 2.0),
                              -0.25} *
                            size;
        const Point centre = tip - Point{0, 0.48 * size};
        canvas.Sprite("cure/team", centre, size, {game.IsFree(index - 1) ? *wxWHITE : TeamColor()});
        canvas.Text(wxString::Format("%zu", index), centre - Point{0, 0.1 * size}, 0.46 * size, {10, 30, 45});
    }
}
}

Shade ShadeOf(const CountryState& country)
{
    const std::int64_t percent =
        country.isAwaited ? 0 : country.people.Cases() * 100 / country.people.Total();
    if (!country.HasOutbreak())
        return percent >= 10 ? Shade::BurntOut : Shade::Clear;
    if (percent >= 10)
        return percent >= 40 ? Shade::FortyPercent : Shade::TenPercent;
    return percent >= 1 ? Shade::OnePercent : Shade::Outbreak;
}

wxColour ColorOf(Shade shade, const Palette& palette)
{
    return std::array<wxColour, 6>{
        {palette[kLandColor], {128, 128, 136}, {248, 188, 66}, {240, 136, 56}, {220, 84, 62}, {172, 50, 110}}}
        .at(static_cast<std::size_t>(shade));
}

std::vector<std::size_t> MarkedCountries(const CureGame& game)
{
    std::vector<std::size_t> marked = game.Outbreaks();
    marked.resize(std::min(marked.size(), kMostMarks));
    return marked;
}

void CurePainter::DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const
{
    DrawCountries(canvas, Atlas::Of(level), palette, [](std::size_t) { return Shade::Clear; });
}

void CurePainter::DrawBackdrop(Canvas& canvas, const Scene& scene) const
{
    DrawCountries(canvas, Atlas::Of(scene.game.CurrentLevel()), scene.palette, [&](std::size_t country) {
        return ShadeOf(scene.game.As<CureGame>().Countries()[country]);
    });
}

int CurePainter::BackdropVersion(const Game& game) const
{
    std::size_t version = 0;
    for (const CountryState& country : game.As<CureGame>().Countries())
        boost::hash_combine(version, ShadeOf(country));
    return static_cast<int>(version);
}

void CurePainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.game.As<CureGame>();
    const Atlas& atlas = Atlas::Of(game.CurrentLevel());
    const auto* response = game.IsOver() ? nullptr : dynamic_cast<const ResponseGame*>(&game);
    if (response != nullptr)  // first, so that no pin hides an outbreak
        DrawTeams(canvas, atlas, *response, game.Day() + scene.fraction);
    for (const std::size_t country : MarkedCountries(game))
    {
        // It grows with each power of three of the infected.
        const auto units =
            static_cast<double>(game.GetScale().InUnits(game.Countries()[country].people.infected));
        canvas.Sprite("cure/virus", atlas.CentreOf(country),
                      (11 + 2 * std::min(6.0, std::floor(std::log(1 + units) / std::log(3)))) * canvas.Dip());
    }
    if (response != nullptr)
        DrawOrders(canvas, atlas, *response);
}
}
