// Snake's Journey mode: eat a desert's quota, and its burrow opens to the next, faster one.
#pragma once

#include "games/snake/snake_game.h"

namespace snake
{
inline constexpr EventType kAtePrize{"ate prize", Tone::Gain};
inline constexpr EventType kAteRunner{"ate runner", Tone::Gain};
inline constexpr EventType kPrizeGone{"prize gone"};
inline constexpr EventType kBurrowOpened{"burrow opened", Tone::Progress};

enum class Fare
{
    Mouse,
    Prize,  ///< It stays only a while, and then a mouse takes its place.
    Runner  ///< It hops away from the snake until it is tired.
};

constexpr int PointsFor(Fare fare)
{
    return std::array{1, 5, 3}.at(static_cast<std::size_t>(fare));
}

class Journey : public CloneableGame<Journey, SnakeGame>
{
public:
    explicit Journey(Setup setup);

    int Lives() const { return m_lives; }
    /// The pieces still to eat in this desert. A crash does not undo those eaten.
    int ToEat() const { return m_toEat; }
    /// It opens when the quota is met, and then there is no food.
    std::optional<Cell> Burrow() const { return m_burrow; }
    std::optional<Cell> Target() const override { return m_burrow ? m_burrow : Food(); }
    Fare GetFare() const { return m_fare; }
    /// The steps for which a prize stays yet.
    int PrizeSteps() const { return m_fare == Fare::Prize ? m_fareLeft : 0; }
    /// For drawing: where a runner was before its hop in the last step, if it made one.
    std::optional<Cell> HoppedFrom() const { return m_hoppedFrom; }
    /// Whether a prize got away in that level of this game, counted from 1.
    bool MissedPrizeIn(int level) const { return std::ranges::count(m_missedIn, level) > 0; }

    std::int64_t Score() const override { return m_score; }
    bool HasStake() const override { return GetSetup().campaign && m_score > 0; }

private:
    /// The numbers that a journey is played by.
    struct Rules
    {
        int firstQuota = 0;
        int largestQuota = 0;
        int paceGain = 0;      ///< The percentage of the first tick length that each desert takes off.
        int shortestTick = 0;  ///< In percent of the first.
        int prizeChance = 0;
        int prizeSpareSteps = 0;  ///< Beyond the shortest way to it.
        int runnerChance = 0;
        int runnerHops = 0;
        int stunnedSteps = 0;
    };

    void OnTick() override;
    void Describe(Json& state) const override;
    void EnterDesert();
    void Serve();
    void Eat();
    void LeaveDesert();
    void TendFood();
    void HopAway(Cell runner);

    Rules m_rules;
    Milliseconds m_firstTick;
    int m_lives;
    int m_toEat = 0;
    int m_stunned = 0;
    std::int64_t m_score = 0;
    Fare m_fare = Fare::Mouse;
    int m_fareLeft = 0;  ///< A prize's steps, or a runner's hops.
    std::optional<Cell> m_hoppedFrom;
    std::optional<Cell> m_burrow;
    std::vector<int> m_missedIn;
};
}
