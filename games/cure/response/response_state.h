// What Response adds to the state that the console prints.
#pragma once

#include "games/cure/response/response_game.h"

namespace cure
{
void DescribeResponse(const ResponseGame& game, Json& state);
}
