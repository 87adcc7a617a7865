// What wxWidgets cannot ask of the keyboard.
#pragma once

#include <string>

class wxWindow;

/// A KeyMap::Layout, for the keyboard as it is now set.
std::string LabelAtScanCode(unsigned scanCode);

/// With Chinese, Japanese or Korean input, letters would otherwise open a composition box.
void TurnOffInputMethod(wxWindow& window);

/// Does what Enter would in the active dialog or message box of that form. Returns false if there is none.
bool ConfirmDialogOver(wxWindow& form);
