// A small picture of the whole maze, shown while the field has room for only a part of it.
#pragma once

#include "forms/drawing/field_panel.h"
#include "forms/drawing/palette.h"
#include "forms/play/controller.h"

namespace maze
{
class MazeOverview : public FieldPanel
{
public:
    MazeOverview(wxWindow* parent, const FieldPanel& field, const Controller& controller,
                 const Palette& palette);

    bool AcceptsFocus() const override { return false; }

    /// Shows or hides itself, and moves its marks.
    void ShowView();
    void SetVeiled(bool isVeiled);

private:
    Size Cells() const override;
    void DrawBackdrop(Canvas& canvas) const override;
    void DrawPieces(Canvas& canvas) const override;

    const FieldPanel& m_field;
    const Controller& m_controller;
    const Palette& m_palette;
    bool m_isVeiled = false;
};
}
