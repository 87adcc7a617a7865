// Snake's Journey mode: eat a desert's quota, and its burrow opens to the next, faster one.
#pragma once

#include "games/snake/chain.h"
#include "games/snake/larder.h"
#include "games/snake/snake_game.h"
#include "games/snake/snake_type.h"

namespace snake
{
inline constexpr EventType kAtePrize{"ate prize", Tone::Gain};
inline constexpr EventType kAteRunner{"ate runner", Tone::Gain};
inline constexpr EventType kPrizeGone{"prize gone"};
inline constexpr EventType kStolen{"stolen"};
inline constexpr EventType kRivalTrapped{"rival trapped", Tone::Gain};
inline constexpr EventType kRivalGone{"rival gone"};
inline constexpr EventType kBurrowOpened{"burrow opened", Tone::Progress};
inline constexpr EventType kWentDown{"went down"};

inline constexpr int kPointsForTrapping = 50;

/// How one person stands.
struct Traveller
{
    int lives = 0;
    int toEat = 0;       ///< In this desert. A crash undoes only a few meals.
    int owed = 0;        ///< Those of them that a crash has undone, which score nothing the second time.
    int lastPoints = 0;  ///< For the last meal.
    std::int64_t score = 0;
    Chain chain;
};

/// What a desert's third star is judged by.
struct Feats
{
    int longestChain = 0;
    int jumps = 0;  ///< Through tunnels and over open edges.
    int trappings = 0;
    bool missedPrize = false;
};

class Journey : public CloneableGame<Journey, SnakeGame>
{
public:
    explicit Journey(Setup setup);

    const Rules& GetRules() const { return m_rules; }
    /// One for each person, by seat.
    const std::vector<Traveller>& Travellers() const { return m_travellers; }
    const Traveller& Player() const { return m_travellers[kPlayer]; }
    const std::vector<Food>& Foods() const { return m_larder.Foods(); }
    /// It opens when a quota is met. The food goes when nobody needs it.
    std::optional<Cell> Burrow() const { return m_burrow; }
    /// Whether that snake has gone down it.
    bool IsHome(std::size_t seat) const;
    std::vector<Cell> Targets() const override;
    /// The points that going down the burrow now would add: one for every two steps that the meals have not
    /// needed.
    int SpeedBonus() const;
    /// For a level of this game, counted from 1.
    const Feats& FeatsIn(int level) const { return m_feats.at(static_cast<std::size_t>(level - 1)); }

    std::int64_t Score() const override { return Player().score; }
    bool HasStake() const override { return GetSetup().campaign && Score() > 0; }
    int Players() const override { return static_cast<int>(m_travellers.size()); }
    bool IsHuman(int player) const override { return player < Players(); }
    /// When two people race, somebody has good news.
    bool IsVictory() const override
    {
        return Game::IsVictory() || (Players() > 1 && GetStatus() == Status::Lost);
    }

private:
    void OnTick() override;
    void Describe(Json& state) const override;

    void EnterDesert();
    void SetOut();
    /// Returns how many pieces it has added.
    std::size_t Serve();
    void OpenBurrow();
    /// Returns false if a person has crashed.
    bool MovePeople();
    void LoseLives();
    void Eat(std::size_t seat);
    void MoveRival();
    void LoseRival();
    void LeaveDesert();

    Rules m_rules;
    Larder::Menu m_menu;
    Milliseconds m_firstTick;
    std::vector<Traveller> m_travellers;
    Larder m_larder;
    std::optional<Cell> m_burrow;
    std::vector<Feats> m_feats;
    int m_quota = 0;
    int m_stunned = 0;
    std::optional<int>
        m_rivalDue;  ///< The steps until it hatches again. None in a desert without the computer's rival.
};
}
