// Notes each key and click that reaches the program, even in a menu or a native dialog, where wxWidgets hears
// none.
#pragma once

#include "games/core/support/dates.h"

/// Call it once, on the interface thread.
void WatchPresses();
/// The start of 1970 if there has been none.
UnixTime LastPress();
