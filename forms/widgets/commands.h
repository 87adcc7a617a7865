// Menu items and buttons whose handlers need no event.
#pragma once

#include <functional>
#include <wx/button.h>
#include <wx/menu.h>

/// For both the menu item and the button with that id.
void BindCommand(wxWindow& window, int id, const std::function<void()>& run);

/// The menu must be one of that window's.
wxMenuItem* AppendCommand(wxWindow& window, wxMenu& menu, const wxString& label,
                          const std::function<void()>& run);

wxButton* NewCommandButton(wxWindow* parent, const wxString& label, const std::function<void()>& run);
