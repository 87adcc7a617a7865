// The stars that a player has in one game.
#pragma once

#include "db/database.h"
#include "db/player_name.h"
#include "games/core/game_type.h"

/// Stores the stars of the player's new scores. Call it at start-up, and whenever scores are added or the
/// player changes. Others' scores wait, as a class's replays would take long to play.
void JudgeStars(Database& database, const PlayerName& player, const GameTypes& games);

/// Stores those of a game that has not ended, and is kept with that token.
void SaveEarlyStars(Database& database, const PlayerName& player, const GameType& type, const Game& game,
                    const std::string& token);

/// It only reads. If the database cannot be read, there are no stars.
class Progress
{
public:
    Progress(Database& database, const PlayerName& player, const GameType& game);

    Stars StarsOf(std::size_t level) const { return m_levels.at(level); }
    std::size_t Earned() const;
    std::size_t Possible() const { return m_levels.size() * Stars().size(); }
    /// The first level with no star; or else the first that has one left to earn.
    std::optional<std::size_t> NextLevel() const;

private:
    std::vector<Stars> m_levels;
};

/// The weakest of the ladder's opponents that the player has yet to beat, or else the strongest.
std::size_t NextRung(Database& database, const PlayerName& player, const GameType& game,
                     const Ladder& ladder);

/// What a game in hand has achieved so far.
std::vector<EarnedStars> StarsEarnedIn(const GameType& type, const Game& game);
