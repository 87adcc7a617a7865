// New parks, each proved clearable before it is given out.
#pragma once

#include "games/core/levels/level.h"
#include "games/core/support/random.h"

namespace yogi
{
Level GeneratePark(Seed seed, Size size);

/// Larger than the one before, with one more basket and one more ranger, as far as there is room. After a
/// park that names a landscape, it has one too, with bushes, runners and nappers.
Level GenerateHarderPark(Seed seed, const Level& before);
}
