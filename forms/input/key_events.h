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

/// An arrow moves the focus to the nearest control in its direction, other than a text box. Any other key is
/// skipped.
void FollowArrow(wxKeyEvent& event);

/// Does what Enter would in the program's active window or message box, if it has one.
void PressDefaultButton();

/// For any thread. On Windows, a message box runs what CallAfter has queued only when a message arrives.
void WakeMessageBox();
