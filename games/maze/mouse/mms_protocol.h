// The protocol of the micromouse simulator mms, version 1.2.0. The program speaks first.
#pragma once

#include "games/core/programs/protocol.h"

namespace maze
{
Protocol MmsProtocol();
}
