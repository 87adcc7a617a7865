// What a tournament knows of a game that has been played.
#pragma once

#include "games/core/score.h"

struct GameReport
{
    struct Side
    {
        std::size_t entrant = 0;
        bool hasWon = false;
        bool hasForfeited = false;
        bool wasLate = false;
    };

    std::size_t index = 0;  ///< In the schedule.
    std::vector<Side> sides;
    Message names;  ///< "anna v ben"
    std::string level;
    Seed seed = 0;
    std::int64_t moves = 0;
    Message outcome;
    std::optional<Merit> merit;  ///< Of one who played alone, if that earned a result.
    std::int64_t ms = 0;         ///< The time that breaks its ties, which is then not in the merit.
    double figure = 0;           ///< The one that heads that result, as in the game's own table.
    std::string lastState;       ///< A JSON object, of the protocol's reported fields.
    std::string replay;
    std::string log;
    std::string lastWords;  ///< A Transcript's text, of the last move of a program that has forfeited.
};
