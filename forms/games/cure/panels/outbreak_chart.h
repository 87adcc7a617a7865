// The share of the world's people who have been ill, day by day, with the forecast and the limit.
#pragma once

#include "forms/drawing/field_panel.h"
#include "games/cure/model/forecast.h"

namespace cure
{
class OutbreakChart : public FieldPanel
{
public:
    OutbreakChart(wxWindow* parent, std::function<const CureGame&()> getGame);

    void SetForecast(Forecast forecast);

    bool AcceptsFocus() const override { return false; }

private:
    /// A chart has no shape of its own, so it takes the window's.
    Size Cells() const override { return {std::max(1, GetClientSize().x), std::max(1, GetClientSize().y)}; }
    void DrawBackdrop(Canvas& canvas) const override;
    void DrawPieces(Canvas& /*canvas*/) const override {}

    std::function<const CureGame&()> m_getGame;
    Forecast m_forecast;
};
}
