// The hunt's bots.
#pragma once

#include "games/core/bot.h"
#include "games/labyrinth/hunt/hunt_game.h"

#include <deque>

namespace labyrinth
{
/// It has a person's senses: it knows only what it has seen and heard, and reacts to the dragon 300 ms late.
/// It runs while all is quiet, sneaks when the dragon is near, and flees from a roar.
class Thief : public BotFor<HuntGame>
{
public:
    /// A deaf one gets no warning.
    explicit Thief(bool isDeaf = false) : m_isDeaf(isDeaf) {}

    /// One that knows the map, reacts at once, and wants the treasure too.
    static std::unique_ptr<Thief> Master();

private:
    struct Impression
    {
        std::optional<Cell> dragon;  ///< Where it is seen, or else where the warning puts it.
        Mood mood = Mood::Prowling;
    };

    std::vector<Command> Decide(const HuntGame& game) override;

    /// Takes in this tick, and returns the one that it has only now become aware of.
    Impression Perceive(const HuntGame& game);
    bool MayBeFloor(const HuntGame& game, Cell cell) const;
    Grid<int> StepsFrom(const HuntGame& game, Cell cell) const;
    Cell GoalOf(const HuntGame& game) const;
    /// These give the cell to step to, or its own to wait. `fromDragon` has the steps from where the dragon
    /// is thought to be.
    std::optional<Cell> Advance(const HuntGame& game, const std::function<bool(Cell)>& isSafe) const;
    Cell Retreat(const HuntGame& game, const Grid<int>& fromDragon) const;

    bool m_isDeaf;
    bool m_isMaster = false;
    std::deque<Impression> m_impressions;
};

/// It knows the map, takes the shortest way to the key and out, and never hides.
class Runner : public BotFor<HuntGame>
{
    std::vector<Command> Decide(const HuntGame& game) override;
};
}
