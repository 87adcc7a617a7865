// What a player has done in one game: the stars, and the best result, on each shipped level.
#pragma once

#include "db/player_name.h"
#include "forms/play/settings.h"
#include "games/core/game_type.h"

/// The name that was last given in a window; or else that of the newest score.
std::optional<PlayerName> LastNamedPlayer(Database& database, const Settings& settings);
void RememberPlayer(Settings& settings, const PlayerName& player);

/// Stores the stars of the player's new scores. Call it at start-up, and whenever scores are added or the
/// player changes. Others' scores wait, as a class's replays would take long to play.
void JudgeStars(Database& database, const std::optional<PlayerName>& player, const GameTypes& games);

/// It only reads.
class Progress
{
public:
    /// That of the player who was last named, with what a kept game has cleared. If the database cannot be
    /// read, there is none.
    Progress(Database& database, const Settings& settings, const GameType& game);

    Stars StarsOf(std::size_t level) const { return m_levels.at(level).stars; }
    /// Such as "7 moves"; empty if there is none.
    Message BestText(std::size_t level) const;
    /// A level is solved once it has a star.
    std::optional<std::size_t> FirstUnsolved() const;
    /// Such as "9 of 16 rooms, 21 stars".
    Message Summary() const;

private:
    void Count(const EarnedStars& earned);

    const GameType& m_game;
    std::vector<EarnedStars> m_levels;
};

/// What a game in hand has achieved so far.
std::vector<EarnedStars> StarsEarnedIn(const GameType& type, const Game& game);
