// What is shown after Echo's last room.
#pragma once

#include <wx/window.h>

namespace echo
{
/// `progress` says how many rooms and stars the player has.
wxWindow* NewFinale(wxWindow* parent, const wxString& progress);
}
