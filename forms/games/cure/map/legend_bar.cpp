#include "forms/games/cure/map/legend_bar.h"

#include "forms/games/cure/map/cure_painter.h"
#include "forms/games/cure/map/route_show.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

namespace cure
{
LegendBar::LegendBar(wxWindow* parent, const Palette& palette) : FieldPanel(parent), m_palette(palette)
{
    SetName("legend");
    SetSpokenName(*this, _("Key to the map"), Role::Picture);
    SetMinSize(FromDIP(wxSize(260, 20)));
    SetMargin(0);
}

void LegendBar::DrawBackdrop(Canvas& canvas) const
{
    const double dip = Dip();
    Point pen{8 * dip, CellScale(Cells()).Extent().y / 2};
    const auto name = [&](const wxString& text, double after) {
        const double width = canvas.LabelSize(text, 12 * dip).x - 7 * dip;
        canvas.Text(text, pen + Point{after * dip + width / 2, 0}, 12 * dip, {205, 215, 232});
        pen.x += width + (after + 6) * dip;
    };
    for (const auto& [shade, title] :
         {std::pair(Shade::Clear, _("No cases")),
          {Shade::Outbreak, _("Outbreak")},
          {Shade::OnePercent, wxString::Format(_("%s ever ill"), PercentText(1))},
          {Shade::TenPercent, PercentText(10)},
          {Shade::FortyPercent, PercentText(40)}})
    {
        canvas.NoPen();
        canvas.SetFill(ColorOf(shade, m_palette));
        canvas.Box(pen - Point{0, 6 * dip}, pen + Point{16, 6} * dip);
        name(title, 16);
    }
    pen.x += 16 * dip;
    const auto route = [&](Way way, bool isClosed, const wxString& title) {
        DrawRoute(canvas, Track({{pen}, {pen + Point{29 * dip, 0}}}), way, isClosed);
        name(title, 29);
    };
    for (const Way way : kWays)
        route(way, false, Worded(WayTitle(way)));
    route(Way::Airline, true, _("Closed"));
}
}
