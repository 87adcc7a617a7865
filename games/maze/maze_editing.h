// Drawing a maze in the editor.
#pragma once

#include "games/core/levels/editing.h"

namespace maze
{
Editing MazeEditing();
}
