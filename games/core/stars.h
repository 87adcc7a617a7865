// How a game awards the three stars of each shipped level, from results that have been stored.
#pragma once

#include "games/core/game.h"
#include "games/core/setup.h"

#include <bitset>

struct GameType;

/// Which of a level's three stars are earned.
using Stars = std::bitset<3>;
/// What each of them asks for, in a few words.
using StarMarks = std::array<Message, 3>;

/// What one game achieved on one shipped level.
struct EarnedStars
{
    std::size_t level = 0;  ///< Its index among the newest version's shipped levels.
    Stars stars;
    std::optional<std::int64_t> figure;  ///< What the level's best result is told by, such as a time.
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
    Plural solved;  ///< Of the total and then the solved levels: "%2$s of %1$s rooms".
    StarMarks (*marks)(const Level&, const Options&) = nullptr;
    std::vector<EarnedStars> (*judge)(const GameType&, const PastGame&) = nullptr;
    Message (*figureText)(std::int64_t) = nullptr;
    bool isLowerBetter = true;
};

/// The first star, and each further one for as long as the marks are met.
inline Stars StarsInOrder(bool second, bool third)
{
    return second ? (third ? 0b111 : 0b011) : 0b001;
}

/// For a campaign: the stars of each shipped level that the game cleared, with its time as the figure.
std::vector<EarnedStars> StarsOfCampaign(const GameType& type, const Game& game,
                                         Stars (*starsFor)(const Level&, const Clearance&));

/// A time for a star, which is rounded up to whole seconds.
Milliseconds TimeMark(Milliseconds time);
/// "12 s"
Message MarkText(Milliseconds mark);
/// "12.34 s"
Message TimeFigureText(std::int64_t ms);
