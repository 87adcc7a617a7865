// The key to the map's shades and routes.
#pragma once

#include "forms/drawing/field_panel.h"
#include "forms/drawing/palette.h"

namespace cure
{
class LegendBar : public FieldPanel
{
public:
    LegendBar(wxWindow* parent, const Palette& palette);

    bool AcceptsFocus() const override { return false; }

private:
    Size Cells() const override { return {std::max(1, GetClientSize().x), std::max(1, GetClientSize().y)}; }
    void DrawBackdrop(Canvas& canvas) const override;
    void DrawPieces(Canvas& /*canvas*/) const override {}

    const Palette& m_palette;
};
}
