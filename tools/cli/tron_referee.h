// One game of Tron between two bots, under the rules of the 2010 Google AI Challenge.
#pragma once

#include "db/player_name.h"
#include "games/core/session.h"
#include "games/tron/tron_options.h"

namespace tron
{
struct Entrant
{
    PlayerName name;
    std::variant<Pilot, std::string> brain;  ///< One of ours, or the command that starts a program.
};

/// A program is started afresh for the game. The two are asked in turn, so each has the processor to itself.
Session Referee(const std::array<const Entrant*, 2>& riders, const Level& arena, Seed seed,
                Milliseconds perMove);
/// None for a draw, and if both have forfeited.
std::optional<std::size_t> WinnerOf(const Session& duel);
}
