// Cells in JSON.
#pragma once

#include "games/core/board/grid.h"
#include "games/core/support/json.h"

/// A cell is `[x, y]`. The library finds this function by its name.
inline void to_json(Json& json, Cell cell)  // NOLINT(readability-identifier-naming)
{
    json = Json::array({cell.x, cell.y});
}
