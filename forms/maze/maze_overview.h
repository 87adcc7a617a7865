// A small picture of the whole maze, shown while the field has room for only a part of it.
#pragma once

#include "forms/common/field_panel.h"
#include "forms/common/palette.h"
#include "forms/common/session.h"

class MazeOverview : private FieldContent, public FieldPanel
{
public:
    MazeOverview(wxWindow* parent, Sprites& sprites, const FieldPanel& field, const Session& session,
                 const Palette& palette);

    bool AcceptsFocus() const override { return false; }

    /// Shows or hides itself, and moves its marks.
    void Follow();

private:
    Size FieldCells() const override;
    void DrawBackdrop(Canvas& canvas) const override;
    void DrawPieces(Canvas& canvas) const override;

    const FieldPanel& m_field;
    const Session& m_session;
    const Palette& m_palette;
};
