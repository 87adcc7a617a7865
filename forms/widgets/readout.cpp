#include "forms/widgets/readout.h"

#include "forms/widgets/accessibility.h"

#include <utility>
#include <wx/dcclient.h>
#include <wx/settings.h>

Readout::Readout(wxWindow* parent, const wxString& name, const wxFont& font, const wxString& widest,
                 wxAlignment alignment)
    : wxWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE, "readout"),
      m_alignment(alignment)
{
    SetSpokenName(*this, name, Role::Text);
    SetOwnFont(font);
    SetInitialSize(GetTextExtent(widest));
    Bind(wxEVT_PAINT, &Readout::OnPaint, this);
}

void Readout::SetLabel(const wxString& text)
{
    if (std::exchange(m_text, text) == text)
        return;
    SetSpokenValue(*this, text);
    Refresh();
}

void Readout::OnPaint(wxPaintEvent& /*event*/)
{
    wxPaintDC dc(this);
    dc.SetFont(GetFont());
    dc.SetTextForeground(wxSystemSettings::GetColour(wxSYS_COLOUR_BTNTEXT));
    dc.DrawLabel(m_text, GetClientRect(), m_alignment);
}
