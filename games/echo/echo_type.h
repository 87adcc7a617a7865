// Echo's entry in the catalogue, and the parts that it is made of.
#pragma once

#include "games/core/game_type.h"

namespace echo
{
const GameType& EchoType();
RulesHistory EchoHistory();
/// Such as "7 moves".
Message MovesText(std::int64_t moves);

StarRules EchoStars();
/// Whether generated rooms are all two doors in a row, or of every kind that room_sketches.h has.
OptionType RandomRooms();
Level GenerateRoom(const Recipe& recipe);
}
