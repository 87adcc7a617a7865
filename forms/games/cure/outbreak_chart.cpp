#include "forms/games/cure/outbreak_chart.h"

#include "forms/games/cure/cure_painter.h"

namespace cure
{
namespace
{
/// Maps a day and a share of the people to the chart.
struct Plot
{
    Point topLeft;
    Point bottomRight;
    double days = 1;

    Point At(double day, double share) const
    {
        return {std::lerp(topLeft.x, bottomRight.x, day / days), std::lerp(bottomRight.y, topLeft.y, share)};
    }
};

/// Fills from the edge of the chart at `base` (0 or 1) to a curve.
void DrawBand(Canvas& canvas, const Plot& plot, const CureGame& game, double base, Condition condition,
              std::int64_t (*count)(const People&))
{
    std::vector<Point> points{plot.At(game.Day(), base), plot.At(0, base)};
    const int stride = 1 + game.Day() / 150;
    for (int step = 0; step < game.Day() + stride; step += stride)
    {
        const int day = std::min(step, game.Day());
        const People& people = game.History()[static_cast<std::size_t>(day)];
        points.push_back(plot.At(
            day, std::abs(base - static_cast<double>(count(people)) / static_cast<double>(people.Total()))));
    }
    canvas.NoPen();
    canvas.SetFill(Mixed(ColorOf(condition), *wxWHITE, condition == Condition::Healed ? 0.25 : 0.1));
    canvas.Polygon(points);
}

/// The infected again, by powers of ten: an outbreak grows for months before it shows as a share.
void DrawGrowth(Canvas& canvas, const Plot& plot, const CureGame& game, double dip)
{
    std::vector<Point> points;
    for (const People& people : game.History())
        points.push_back(plot.At(static_cast<double>(points.size()),
                                 std::log10(static_cast<double>(1 + people.infected)) /
                                     std::log10(static_cast<double>(1 + people.Total()))));
    canvas.SetPen({255, 150, 140}, 2 * dip);
    if (points.size() > 1)
        canvas.Lines(points);
}
}

OutbreakChart::OutbreakChart(wxWindow* parent, std::function<const CureGame&()> getGame)
    : FieldPanel(parent), m_getGame(std::move(getGame))
{
    SetName("chart");
    SetMinSize(FromDIP(wxSize(260, 110)));
    SetMargin(0);
}

/// A chart has no shape of its own, so it takes the window's.
Size OutbreakChart::Cells() const
{
    return {std::max(1, GetClientSize().x), std::max(1, GetClientSize().y)};
}

void OutbreakChart::DrawBackdrop(Canvas& canvas) const
{
    const CureGame& game = m_getGame();
    const double dip = Dip();
    const Point extent = CellScale(Cells()).Extent();
    const int days = game.IsOver() ? std::max(1, game.Day()) : (game.Day() / 100 + 1) * 100;
    const Plot plot{{6 * dip, 6 * dip}, extent - Point{6 * dip, 19 * dip}, static_cast<double>(days)};
    canvas.NoPen();
    canvas.SetFill({46, 54, 74});
    canvas.Box(plot.topLeft, plot.bottomRight);

    DrawBand(canvas, plot, game, 1, Condition::Prevented,
             [](const People& people) { return people.prevented; });
    DrawBand(canvas, plot, game, 0, Condition::Infected, [](const People& people) { return people.Cases(); });
    DrawBand(canvas, plot, game, 0, Condition::Healed, [](const People& people) { return people.healed; });
    DrawGrowth(canvas, plot, game, dip);

    const double limit = 1 - game.GetDifficulty().mark / 100.0;
    canvas.SetPen({255, 220, 110}, dip);
    canvas.Line(plot.At(0, limit), plot.At(days, limit));
    canvas.Label(_("most who may fall ill"), plot.At(days, limit) - Point{70 * dip, 11 * dip}, 11 * dip,
                 {255, 220, 110});

    const wxColour faint(190, 200, 220);
    const double baseline = extent.y - 10 * dip;
    canvas.Text(_("line: infected, by powers of ten"), {102 * dip, baseline}, 11 * dip, {255, 150, 140});
    canvas.Text(wxString::Format(_("day %d"), days), {extent.x - 30 * dip, baseline}, 11 * dip, faint);
    for (int number = 0; const News& news : game.GetNews())
        if (news.kind == News::Kind::Bought)
        {
            const Point place = plot.At(news.day, 1) + Point{4 * dip, (9 + 16 * (number % 3)) * dip};
            canvas.Label(wxString::Format("%d", ++number), place, 9 * dip);
        }
}
}
