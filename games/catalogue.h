// The games that there are.
#pragma once

#include "games/core/replay.h"

const GameTypes& AllGames();

/// Throws InputError, naming the games that there are.
const GameType& FindGame(std::string_view id);
