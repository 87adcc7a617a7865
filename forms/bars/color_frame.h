// The group frame in which a colour is mixed with three scroll bars.
#pragma once

#include "forms/drawing/palette.h"
#include "forms/widgets/plain_panel.h"

#include <array>

class wxScrollBar;
class wxStaticBox;
class wxStaticText;

/// It is hidden at first, and makes its controls when it is first used, so that a form opens sooner.
class ColorFrame : public PlainPanel
{
public:
    ColorFrame(wxWindow* parent, Palette& palette, std::function<void()> onChange,
               std::function<void()> onClose);

    void Edit(const ColorPart& part);

private:
    struct Channel
    {
        wxScrollBar* bar = nullptr;
        wxStaticText* value = nullptr;
    };

    void OnScroll(wxScrollEvent& event);
    void OnReset(wxCommandEvent& event);
    void OnCloseButton(wxCommandEvent& event);

    void CreateControls();
    void ShowColor(const wxColour& color);
    void Choose(const wxColour& color);

    Palette& m_palette;
    std::function<void()> m_onChange;
    std::function<void()> m_onClose;
    const ColorPart* m_part = nullptr;
    wxStaticBox* m_box = nullptr;
    wxWindow* m_swatch = nullptr;
    std::array<Channel, 3> m_channels;
};
