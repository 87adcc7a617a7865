// Who plays in a game between bots.
#pragma once

#include "db/player_name.h"
#include "forms/files/program_files.h"
#include "games/core/game_type.h"

/// The person at the window.
struct AtTheKeys
{
};

/// A program that is not waited for any more.
struct Withdrawn
{
    Message why;
};

struct Entrant
{
    PlayerName name;
    std::variant<Program, const BotType*, AtTheKeys, Withdrawn> brain;
};

/// NAME=COMMAND, NAME=FILE for a .py or a .jar, or the name of a built-in bot. Throws InputError.
Entrant ReadEntrant(const GameType& game, const std::string& typed);

/// Each program in it, under its file's name. Throws InputError.
std::vector<Entrant> EntrantsIn(const std::filesystem::path& folder);
