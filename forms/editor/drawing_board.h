// The editor's field: it shows a draft on graph paper, and paints on it with the mouse or the keys.
#pragma once

#include "forms/drawing/field_panel.h"
#include "forms/game_form/form_type.h"
#include "games/core/draft.h"

class DrawingBoard : public FieldPanel
{
public:
    /// `onChange` is called after each change to the draft.
    DrawingBoard(wxWindow* parent, AppContext& context, const FormType& type, Draft& draft,
                 std::function<void()> onChange);

    void SetTool(const Tool& tool) { m_tool = &tool; }
    /// A click or Space then fills the area that it is in.
    void SetFills(bool fills) { m_fills = fills; }

    /// Rings the cell that the checker blames.
    void SetFault(std::optional<Cell> cell);

private:
    Size Cells() const override { return m_draft.Cells(); }
    void DrawBackdrop(Canvas& canvas) const override;
    void DrawPieces(Canvas& canvas) const override;

    void OnButtonDown(wxMouseEvent& event);
    void OnMotion(wxMouseEvent& event);
    void OnButtonUp(wxMouseEvent& event);
    void OnWheel(wxMouseEvent& event);
    void OnKeyDown(wxKeyEvent& event);

    const Tool& Eraser() const;
    bool HasEdges() const;
    Spot SpotAt(Point point, const Tool& tool) const;
    void StrokeTo(Point point);
    void Paint(Spot spot, const Tool& tool, bool fills = false);
    void MoveCursor(Direction direction, const Tool* tool);

    const FormType& m_type;
    Draft& m_draft;
    Palette m_palette;
    std::function<void()> m_onChange;
    const Tool* m_tool = nullptr;
    bool m_fills = false;
    Spot m_cursor;
    std::optional<Cell> m_fault;

    struct Stroke
    {
        const Tool* tool = nullptr;
        Spot first;
        Point last;
    };
    std::optional<Stroke> m_stroke;
};
