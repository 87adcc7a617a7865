// The games that there are.
#pragma once

#include "games/core/game_type.h"

const GameTypes& AllGames();

/// Among all games. Throws InputError.
const GameType& FindGame(std::string_view id);
