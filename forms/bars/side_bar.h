// The room beside a field. A game's own controls give way there to the colour frame, while that is open.
#pragma once

#include "forms/drawing/field_panel.h"
#include "forms/drawing/palette.h"
#include "forms/play/controller.h"

class ColorFrame;
class wxSizer;

class SideBar
{
public:
    SideBar(FieldPanel& field, Palette& palette, Controller& controller);

    /// The form puts it in its place.
    wxSizer* GetSizer() const { return m_sizer; }
    void SetPanel(wxWindow* panel);

    /// The clock is held until the frame closes.
    void EditColor(const ColorPart& part);
    bool IsEditingColor() const;
    void CloseColorFrame();

private:
    FieldPanel& m_field;
    Controller& m_controller;
    wxSizer* m_sizer;
    ColorFrame* m_colorFrame;
    wxWindow* m_panel = nullptr;
    std::optional<ClockHold> m_hold;
};
