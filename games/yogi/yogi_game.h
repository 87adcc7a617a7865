// The rules of Yogi Bear: collect every basket, and keep out of the rangers' reach and the lookouts' sight.
#pragma once

#include "games/core/board/walker.h"
#include "games/core/game.h"
#include "games/yogi/watch.h"
#include "games/yogi/yogi_type.h"

namespace yogi
{
inline constexpr Verb<> kDrop{"drop"};

inline constexpr EventType kBasketTaken{"basket taken", Tone::Gain};
inline constexpr EventType kHid{"hid"};
inline constexpr EventType kBoarded{"boarded"};
inline constexpr EventType kDropped{"dropped"};
inline constexpr EventType kCracked{"cracked"};
inline constexpr EventType kFellIn{"fell in", Tone::Harm};
inline constexpr EventType kCaught{"caught", Tone::Harm};

/// What a score's details hold.
struct Reach
{
    std::int64_t level = 0;  ///< The park where the game ended.

    ScoreDetails Details() const { return {level}; }
    static Reach In(const ScoreValues& values) { return {values.details[0]}; }
};

class YogiGame : public CloneableGame<YogiGame>
{
public:
    explicit YogiGame(Setup setup);

    const Park& GetPark() const { return *m_park; }
    const Watch& GetWatch() const { return m_watch; }
    const Walker& Yogi() const { return m_yogi; }
    const std::vector<Cell>& Baskets() const { return m_baskets; }
    int Lives() const { return m_lives; }

    /// The park's time, in Yogi's steps.
    std::int64_t Time() const { return TicksInLevel() / m_yogi.StepTicks(); }
    bool IsHidden() const { return m_park->IsBush(m_yogi.At()); }
    /// Where the one was who last caught him. None if the water did.
    std::optional<Cell> Catcher() const { return m_catcher; }

    /// Where he was caught, until he is on his feet again.
    std::optional<Cell> CaughtAt() const { return m_caughtAt; }

    /// The baskets collected over all levels.
    std::int64_t Score() const override { return m_score; }
    bool HasStake() const override { return GetSetup().campaign && m_score > 0; }
    std::optional<Result> Earned() const override;
    std::optional<Steer> SteerToward(Cell target) const override;
    bool CanGo(const Steer& steer) const override
    {
        return m_park->Bears(m_yogi.At() + steer.direction, Time());
    }

private:
    void OnSteer(Direction direction, int player) override;
    void OnAction(const Action& action) override;
    void OnTick() override;
    void Describe(Json& state) const override;

    void EnterPark();
    bool TryToEnter(Cell cell, std::int64_t time);
    void ReportGround();
    /// Returns true, and takes a life, if he is within a ranger's reach at that time.
    bool CatchAt(std::int64_t time);
    void StepWatch();
    void LoseLife(std::optional<Cell> catcher);

    std::shared_ptr<const Park> m_park;
    Watch m_watch;
    Rules m_rules;
    bool m_isAtBank = false;  ///< A held key has stopped him there.
    Walker m_yogi;
    std::vector<Cell> m_baskets;
    int m_lives;
    int m_dazedTicks;
    std::int64_t m_score = 0;
    std::optional<Cell> m_caughtAt;
    std::optional<Cell> m_catcher;
};
}
