// Finds the gist of what a program wrote to its standard error before it failed.
#pragma once

#include "games/core/support/message.h"

/// The last line. After a Python traceback, the line of the program's own file comes first:
/// "line 12: NameError: name 'x' is not defined". Empty if nothing was written.
Message ComplaintIn(std::string_view errors);
/// The number of that line, if there is a traceback.
std::optional<long> FaultyLineIn(std::string_view errors);
