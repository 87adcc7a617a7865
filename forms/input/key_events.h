// The keyboard as the system reports it.
#pragma once

#include "forms/play/key_map.h"

#include <wx/event.h>

/// Letters go by their place, so that layout and Caps Lock make no difference.
Key KeyOf(const wxKeyEvent& event);
Key NamedKey(wxKeyCode code);

/// Whether menus and dialogs need the key, so that a game cannot have it.
bool IsReserved(const Key& key);

/// A KeyMap::Layout, for the keyboard as it is now set.
std::string LabelAtScanCode(unsigned scanCode);

/// With Chinese, Japanese or Korean input, letters would otherwise open a composition box.
void TurnOffInputMethod(wxWindow& window);

/// Does what Enter would in the active dialog or message box of that form. Returns false if there is none.
bool ConfirmDialogOver(wxWindow& form);

/// For any thread. On Windows, a message box runs what CallAfter has queued only when a message arrives.
void WakeMessageBoxOver(WXWidget form);
