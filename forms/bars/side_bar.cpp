#include "forms/bars/side_bar.h"

#include "forms/bars/color_frame.h"

#include <wx/sizer.h>

SideBar::SideBar(FieldPanel& field, Palette& palette, Controller& controller)
    : m_field(field), m_controller(controller), m_sizer(new wxBoxSizer(wxHORIZONTAL)),
      m_colorFrame(new ColorFrame(
          field.GetParent(), palette, [&field] { field.RedrawAll(); }, [this] { CloseColorFrame(); }))
{
    m_sizer->Add(m_colorFrame, wxSizerFlags().Border());
}

void SideBar::SetPanel(wxWindow* panel)
{
    m_panel = panel;
    const wxSize width(std::max(panel->GetBestSize().x, panel->FromDIP(220)), -1);
    m_colorFrame->SetMinSize(width);
    panel->SetMinSize(width);
    m_sizer->Add(panel, wxSizerFlags().Expand().Border());
}

void SideBar::EditColor(const ColorPart& part)
{
    if (m_panel != nullptr)
        m_panel->Hide();
    if (m_colorFrame->Show())
        m_hold.emplace(m_controller);
    m_colorFrame->Edit(part);
}

bool SideBar::IsEditingColor() const
{
    return m_colorFrame->IsShown();
}

void SideBar::CloseColorFrame()
{
    m_colorFrame->Hide();
    if (m_panel != nullptr)
        m_panel->Show();
    m_field.GetParent()->Layout();
    m_field.SetFocus();
    m_hold.reset();
}
