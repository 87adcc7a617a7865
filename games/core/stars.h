// How a game awards the three stars of each shipped level, from results that have been stored.
#pragma once

#include "games/core/game.h"
#include "games/core/setup.h"

#include <bitset>

struct GameType;

/// Which of a level's three stars are earned.
using Stars = std::bitset<3>;

/// What one star asks for.
struct StarGoal
{
    Message text;
    /// How the level in hand has missed it, such as "2 moves too many". It is empty while the star is still
    /// in reach, and where there is nothing to tell. It is asked in every frame, so it must be quick.
    std::function<Message(const Game&)> miss = [](const Game&) { return Message(); };
};
using StarGoals = std::array<StarGoal, 3>;

/// What one game achieved on one shipped level.
struct EarnedStars
{
    std::size_t level = 0;  ///< Its index among the newest version's shipped levels.
    Stars stars;
};

/// A finished game, as the score tables know it.
struct PastGame
{
    TableId table;
    ScoreValues values;
    /// Plays its replay to the end, for what the row does not show. Throws InputError.
    std::function<const Game&()> replayed;
};

struct StarRules
{
    StarGoals (*goals)(const Level&, const Options&) = nullptr;
    std::vector<EarnedStars> (*judge)(const GameType&, const PastGame&) = nullptr;
    bool comeEarly =
        false;  ///< A game can earn some before it ends, so `judge` is also given unfinished ones.
};

/// The first star, with the others whose goals are met.
inline Stars FirstStarAnd(bool second, bool third)
{
    return Stars(1).set(1, second).set(2, third);
}

/// For a campaign: the stars of each shipped level that the game cleared.
std::vector<EarnedStars> StarsOfCampaign(const GameType& type, const Game& game,
                                         Stars (*starsFor)(const Level&, const Clearance&));

/// A time for a star, which is rounded up to whole seconds.
Milliseconds TimeMark(Milliseconds time);
StarGoal TimeGoal(Milliseconds mark);
