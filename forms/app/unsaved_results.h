// Results that the program was stopped from saving, as by a crash while it asked for the name.
#pragma once

#include "forms/widgets/app_context.h"

/// Asks for a name for each, and saves or drops it as the player says.
void OfferUnsavedResults(wxWindow* parent, AppContext& context);
