// Drawing a maze in the editor.
#pragma once

#include "games/core/editing.h"

Editing MazeEditing();
