// The choice between Cure's two modes.
#pragma once

#include "games/core/setup.h"

namespace cure
{
/// Classic is the default for scripts and codes; the window starts with Response.
OptionType ModeOption();

/// `options` may be incomplete.
bool IsResponse(const Options& options);
}
