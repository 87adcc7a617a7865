// The dragon of the hunt: it sleeps, prowls, follows noises, and roars before it charges.
#pragma once

#include "games/core/support/random.h"
#include "games/labyrinth/hunt/den.h"

namespace labyrinth
{
/// From its roar to its charge, in ticks. Only a charging dragon kills.
inline constexpr int kRoarTicks = 35;
/// It sees a covered torch only this near, and only ahead of it.
inline constexpr int kNose = 2;

/// A larger labyrinth has an older, fiercer dragon. Times are in ticks, and distances in cells.
struct Temper
{
    int nap = 0;
    int stir = 0;     ///< From waking to its first step.
    int hearing = 0;  ///< Of running feet, along the corridors.
    int jingle = 0;   ///< Its hearing of the key, which rattles even on a player who sneaks.
    int clatter = 0;  ///< Its hearing of bones and chests.
    int sight = 0;    ///< Of a burning torch, in a straight line.
    int prowlPace = 0;
    int followPace = 0;
    int chargePace = 0;
    int breath = 0;  ///< The steps of a charge before it has to rest.
    int cunning =
        0;  ///< In percent: how often it prowls toward the player, or to the exit once the key is gone.

    static Temper For(Size labyrinth);
};

enum class Mood
{
    Asleep,
    Stirring,
    Prowling,
    Following,  ///< A noise.
    Roaring,
    Charging,
    Sniffing  ///< Where it has lost the trail.
};

/// What the dragon can find out about the player in one tick.
struct Quarry
{
    Cell cell;
    bool isLit = true;
    bool isWarded = false;
};

class Hunter
{
public:
    Hunter(const Den& den, Seed seed);

    /// A noise at that cell, which carries to the dragon.
    void Hear(const Den& den, Cell noise);
    /// It no longer goes back to sleep.
    void MissKey() { m_missesKey = true; }
    void Tick(const Den& den, const Quarry& quarry);

    const Temper& GetTemper() const { return m_temper; }
    Mood GetMood() const { return m_mood; }
    bool IsAttacking() const { return m_mood == Mood::Roaring || m_mood == Mood::Charging; }
    Cell At() const { return m_cell; }
    Direction Heading() const { return m_heading; }

    /// For drawing: the cell that the present step left, and how much of the step remains, in ticks.
    Cell From() const { return m_from; }
    int TicksLeft() const { return m_stepLeft; }
    int StepTicks() const { return m_stepTicks; }

private:
    bool Sees(const Den& den, const Quarry& quarry) const;
    void Become(Mood mood, int ticks = 0);
    void HeadFor(const Den& den, Cell goal);
    void Prowl(const Den& den, Cell player);
    void Walk(const Den& den, const Quarry& quarry);
    void EndWait(const Den& den, const Quarry& quarry);

    Temper m_temper;
    Random m_random;
    Mood m_mood = Mood::Asleep;
    int m_waitLeft;  ///< Of a mood in which it stands still.
    Cell m_cell;
    Cell m_from;
    Direction m_heading = Direction::Left;
    int m_stepTicks = 1;
    int m_stepLeft = 0;
    std::vector<Cell> m_route;  ///< The next step is the last.
    int m_breathLeft = 0;
    int m_roundsLeft = 0;  ///< The places that it will look in before it goes home.
    bool m_missesKey = false;
    bool m_hasTriedDoor = false;
};
}
