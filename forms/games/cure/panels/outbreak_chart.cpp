#include "forms/games/cure/panels/outbreak_chart.h"

#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

namespace cure
{
namespace
{
constexpr double kTextHeight = 11;

/// Maps a day and a percent of the people to the chart.
struct Plot
{
    Point topLeft;
    Point bottomRight;
    int days = 1;
    int percent = 100;

    Point At(double day, double share) const
    {
        return {std::lerp(topLeft.x, bottomRight.x, std::min(day / days, 1.0)),
                std::lerp(bottomRight.y, topLeft.y, share / percent)};
    }

    /// Days between the points of a curve.
    int Stride() const { return 1 + days / 100; }
};

double PercentOf(std::int64_t count, const People& people)
{
    return 100 * static_cast<double>(count) / static_cast<double>(people.Total());
}

void DrawAxes(Canvas& canvas, const Plot& plot)
{
    const double dip = canvas.Dip();
    const wxColour ink(190, 200, 220);
    canvas.NoPen();
    canvas.SetFill({46, 54, 74});
    canvas.Box(plot.topLeft, plot.bottomRight);
    canvas.SetPen({74, 84, 108}, dip);
    for (const int share : {0, plot.percent / 2, plot.percent})
    {
        canvas.Line(plot.At(0, share), plot.At(plot.days, share));
        canvas.Text(PercentText(share), plot.At(0, share) - Point{18 * dip, 0}, kTextHeight * dip, ink);
    }
    const int step = plot.days > 350 ? 200 : plot.days > 150 ? 100 : 20;
    for (int day = 0; day <= plot.days; day += step)
        canvas.Text(day == 0 ? _("day 0") : wxString::Format("%d", day),
                    plot.At(day, 0) + Point{day == 0 ? 12 * dip : 0, 9 * dip}, kTextHeight * dip, ink);
    const wxString title = _("People ever ill");
    canvas.Text(title, plot.topLeft + Point{canvas.LabelSize(title, kTextHeight * dip).x / 2, 9 * dip},
                kTextHeight * dip, ink);
}

void DrawHistory(Canvas& canvas, const Plot& plot, const CureGame& game)
{
    std::vector<Point> points;
    for (int step = 0; step < game.Day() + plot.Stride(); step += plot.Stride())
    {
        const int day = std::min(step, game.Day());
        const People& people = game.History()[static_cast<std::size_t>(day)];
        points.push_back(plot.At(day, PercentOf(people.Cases(), people)));
    }
    points.insert(points.end(), {plot.At(game.Day(), 0), plot.At(0, 0)});
    canvas.SetPen({240, 100, 85}, 2 * canvas.Dip());
    canvas.SetFill({170, 62, 62});
    canvas.Polygon(points);
}

void DrawForecast(Canvas& canvas, const Plot& plot, const Forecast& forecast)
{
    const wxColour color(255, 175, 165);
    const auto pointAt = [&](std::size_t ahead) {
        return plot.At(forecast.day + static_cast<double>(ahead), forecast.everIll[ahead]);
    };
    const auto dash = static_cast<std::size_t>(plot.Stride());
    if (forecast.everIll.size() <= dash)
        return;
    canvas.SetPen(color, 2 * canvas.Dip());
    for (std::size_t ahead = dash; ahead < forecast.everIll.size(); ahead += 3 * dash)
        canvas.Line(pointAt(ahead - dash), pointAt(ahead));
    const Point end = pointAt(forecast.everIll.size() - 1);
    const double lift = (end.y < plot.topLeft.y + 18 * canvas.Dip() ? -10 : 9) * canvas.Dip();
    canvas.Text(_("forecast"), end - Point{30 * canvas.Dip(), lift}, kTextHeight * canvas.Dip(), color);
}

}

OutbreakChart::OutbreakChart(wxWindow* parent, std::function<const CureGame&()> getGame)
    : FieldPanel(parent), m_getGame(std::move(getGame))
{
    SetName("chart");
    SetSpokenName(*this, _("People ever ill"), Role::Chart);
    SetMinSize(FromDIP(wxSize(260, 108)));
    SetMargin(0);
}

void OutbreakChart::SetForecast(Forecast forecast)
{
    m_forecast = std::move(forecast);
    const People& people = m_getGame().Totals();
    SetSpokenValue(*this, ShareText(people.Cases(), people.Total()));
    RedrawAll();
}

void OutbreakChart::DrawBackdrop(Canvas& canvas) const
{
    const CureGame& game = m_getGame();
    const double dip = Dip();
    const int limit = 100 - game.GetDifficulty().mark;
    const double highest = std::max({1.5 * limit, PercentOf(game.Totals().Cases(), game.Totals()),
                                     m_forecast.everIll.empty() ? 0 : m_forecast.everIll.back()});
    const Plot plot{Point{38, 8} * dip, CellScale(Cells()).Extent() - Point{12, 18} * dip,
                    std::max(1, game.IsOver() ? game.Day() : game.GetDifficulty().lastDay),
                    std::min(100, static_cast<int>(highest) / 20 * 20 + 20)};
    DrawAxes(canvas, plot);
    DrawHistory(canvas, plot, game);
    DrawForecast(canvas, plot, m_forecast);

    const wxColour gold(255, 220, 110);
    canvas.SetPen(gold, dip);
    canvas.Line(plot.At(0, limit), plot.At(plot.days, limit));
    canvas.Text(wxString::Format(_("limit %d%%"), limit), plot.At(0, limit) + Point{34 * dip, -8 * dip},
                kTextHeight * dip, gold);
}
}
