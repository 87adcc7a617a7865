// A window's icon, and its remembered size.
#pragma once

#include "forms/play/settings.h"

#include <wx/toplevel.h>

/// Gives a window the program's icon and its last size (or `defaultSize`, in device-independent pixels), made
/// to fit the screen. Its size is remembered when it closes.
void PlaceWindow(wxTopLevelWindow& window, Settings& settings, const std::string& key, wxSize defaultSize);
void SetProgramIcon(wxTopLevelWindow& window);

/// Gives the whole frame to the panel, and makes the panel's smallest size its own.
void FillWith(wxWindow& frame, wxWindow* panel);

/// For a dialog that has closed together with another, or just after it opened. A window manager can then
/// give the keys to any window of the program, and not to the dialog's parent.
void ReturnFocusFrom(const wxWindow& dialog);
