// Whether a score from elsewhere is what its replay gives.
#pragma once

#include "db/score_writer.h"
#include "games/core/contest/contest.h"

/// Plays the replay again. One of a contest is played in that contest's own round, so that an easier level
/// or another seed proves nothing.
bool IsProven(const NewScore& score, std::string_view replay, const GameTypes& games,
              const std::vector<const ContestRound*>& rounds);
