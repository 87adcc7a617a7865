// Tron for programs, under the rules and the protocol of the 2010 Google AI Challenge.
#pragma once

#include "games/core/programs/protocol.h"

namespace tron
{
Protocol ChallengeProtocol();
}
