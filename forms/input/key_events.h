// Which Key a key event is about.
#pragma once

#include "forms/play/key_map.h"

#include <wx/event.h>

/// Letters go by their place, so that layout and Caps Lock make no difference.
Key KeyOf(const wxKeyEvent& event);
Key NamedKey(wxKeyCode code);

/// Whether menus and dialogs need the key, so that a game cannot have it.
bool IsReserved(const Key& key);
