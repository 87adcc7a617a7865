#include "forms/bars/foot_bar.h"

#include "forms/drawing/palette.h"

#include <wx/button.h>
#include <wx/sizer.h>

FootBar::FootBar(wxWindow* parent) : PlainPanel(parent), m_stars(new StarsView(this, 20))
{
    SetOwnBackgroundColour(SurroundColor());
    m_stars->SetOwnForegroundColour(*wxWHITE);
    m_stars->SetOwnBackgroundColour(SurroundColor());
    SetSizer(new wxBoxSizer(wxHORIZONTAL));
    GetSizer()->Add(m_stars, wxSizerFlags(1).CentreVertical());
    Bind(wxEVT_BUTTON, [this](wxCommandEvent& event) {
        wxCommandEvent command(wxEVT_MENU, event.GetId());
        ProcessWindowEvent(command);
    });
}

void FootBar::AddButton(int id, const wxString& label, wxDirection side)
{
    auto* button = new wxButton(this, id, label, wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
    button->SetMinSize(button->GetBestSize() + FromDIP(wxSize(14, 6)));
    GetSizer()->Insert(side == wxLEFT ? 0 : GetSizer()->GetItemCount(), button,
                       wxSizerFlags().Border(side | wxBOTTOM | wxTOP));
}

void FootBar::ShowButton(int id, bool isShown)
{
    if (FindWindow(id)->Show(isShown))
        Layout();
}
