// The world's people over time, with the purchases marked. Its key is the map's legend too.
#pragma once

#include "forms/drawing/field_panel.h"
#include "games/cure/cure_game.h"

namespace cure
{
class OutbreakChart : public FieldPanel
{
public:
    OutbreakChart(wxWindow* parent, std::function<const CureGame&()> getGame);

    bool AcceptsFocus() const override { return false; }

private:
    Size Cells() const override;
    void DrawBackdrop(Canvas& canvas) const override;
    void DrawPieces(Canvas& /*canvas*/) const override {}

    std::function<const CureGame&()> m_getGame;
};
}
