// What is shown after Echo's last room.
#include "forms/drawing/sprites.h"
#include "forms/games/echo/echo_form.h"

#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>

namespace echo
{
wxWindow* NewFinale(wxWindow* parent, const wxString& progress)
{
    auto* panel = new wxPanel(parent);
    auto* story = new wxStaticText(
        panel, wxID_ANY,
        _("The last door closes behind you, and for once nobody follows. Your echoes wave from their plates, "
          "and fade. You are out of the loop.") +
            "\n\n" +
            wxString::Format(_("Before this room: %s. Random rooms come next, for as long as you like."),
                             progress));
    story->SetName("finale");
    story->Wrap(parent->FromDIP(320));
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(new wxStaticBitmap(panel, wxID_ANY, Sprites().Art("echo/trophy", parent->FromDIP(128), {})),
             wxSizerFlags().CentreVertical().DoubleBorder(wxRIGHT));
    row->Add(story, wxSizerFlags().CentreVertical());
    panel->SetSizerAndFit(row);
    return panel;
}
}
