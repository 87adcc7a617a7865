#include "forms/bars/color_frame.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/scrolbar.h>
#include <wx/sizer.h>
#include <wx/statbox.h>
#include <wx/stattext.h>

ColorFrame::ColorFrame(wxWindow* parent, Palette& palette, std::function<void()> onChange,
                       std::function<void()> onClose)
    : PlainPanel(parent), m_palette(palette), m_onChange(std::move(onChange)), m_onClose(std::move(onClose))
{
    Hide();
    Bind(wxEVT_BUTTON, &ColorFrame::OnReset, this, wxID_RESET);
    Bind(wxEVT_BUTTON, &ColorFrame::OnCloseButton, this, wxID_CLOSE);
}

void ColorFrame::CreateControls()
{
    auto* frame = new wxStaticBoxSizer(wxVERTICAL, this);
    m_box = frame->GetStaticBox();
    m_swatch = new wxWindow(m_box, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(190, 36)), wxBORDER_SIMPLE);
    m_swatch->DisableFocusFromKeyboard();
    SetSpokenName(*m_swatch, _("Sample"), Role::Picture);
    frame->Add(m_swatch, wxSizerFlags().Expand().Border());

    const std::array labels{_("&Red"), _("&Green"), _("&Blue")};
    for (std::size_t index = 0; index < m_channels.size(); ++index)
    {
        auto& [bar, value] = m_channels[index];
        auto* heading = new wxBoxSizer(wxHORIZONTAL);
        heading->Add(new wxStaticText(m_box, wxID_ANY, labels[index]), 1);
        bar = new wxScrollBar(m_box, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                              wxSB_HORIZONTAL | wxTAB_TRAVERSAL);
        bar->SetName(std::array{"red", "green", "blue"}.at(index));
        bar->SetCanFocus(true);
        value = new wxStaticText(m_box, wxID_ANY, "255", wxDefaultPosition, wxDefaultSize,
                                 wxALIGN_RIGHT | wxST_NO_AUTORESIZE);
        heading->Add(value);
        frame->Add(heading, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP));
        frame->Add(bar, wxSizerFlags().Expand().Border());
        for (const auto& type :
             {wxEVT_SCROLL_TOP, wxEVT_SCROLL_BOTTOM, wxEVT_SCROLL_LINEUP, wxEVT_SCROLL_LINEDOWN,
              wxEVT_SCROLL_PAGEUP, wxEVT_SCROLL_PAGEDOWN, wxEVT_SCROLL_THUMBTRACK, wxEVT_SCROLL_CHANGED})
            bar->Bind(type, &ColorFrame::OnScroll, this);
    }

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(m_box, wxID_RESET, _("Rese&t")), wxSizerFlags(1).Border());
    buttons->Add(new wxButton(m_box, wxID_CLOSE, _("C&lose")), wxSizerFlags(1).Border());
    frame->Add(buttons, wxSizerFlags().Expand());
    SetSizer(frame);
    NameAfterLabels(*m_box);
    m_container.UpdateCanFocusChildren();  // the box was empty when it was added
}

void ColorFrame::Edit(const ColorPart& part)
{
    if (m_box == nullptr)
        CreateControls();
    m_part = &part;
    m_box->SetLabelText(wxStripMenuCodes(
        part.group.IsEmpty() ? Worded(part.label) : Worded(part.group) + ": " + Worded(part.label)));
    ShowColor(m_palette[part]);
    GetParent()->Layout();
    m_channels.front().bar->SetFocus();
}

void ColorFrame::ShowColor(const wxColour& color)
{
    const std::array<int, 3> values{color.Red(), color.Green(), color.Blue()};
    for (std::size_t index = 0; index < values.size(); ++index)
    {
        const auto& [bar, value] = m_channels[index];
        if (bar->GetRange() != 256 || bar->GetThumbPosition() != values[index])
            bar->SetScrollbar(values[index], 1, 256, 16);
        value->SetLabel(NumberText(values[index]));
    }
    m_swatch->SetBackgroundColour(color);
    m_swatch->Refresh();
    SetSpokenValue(*m_swatch, color.GetAsString(wxC2S_HTML_SYNTAX));
}

void ColorFrame::Choose(const wxColour& color)
{
    ShowColor(color);
    m_palette.Set(*m_part, color);
    m_onChange();
}

void ColorFrame::OnScroll(wxScrollEvent& /*event*/)
{
    const auto channel = [&](std::size_t index) {
        return static_cast<unsigned char>(m_channels[index].bar->GetThumbPosition());
    };
    Choose({channel(0), channel(1), channel(2)});
}

void ColorFrame::OnReset(wxCommandEvent& /*event*/)
{
    Choose(wxColour(ToWx(m_part->defaultColor)));
}

void ColorFrame::OnCloseButton(wxCommandEvent& /*event*/)
{
    m_onClose();
}
