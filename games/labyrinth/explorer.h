// A bot with a person's senses: it knows only what it has seen and heard, and reacts to the dragon late.
#pragma once

#include "games/core/bot.h"
#include "games/labyrinth/labyrinth_game.h"

#include <deque>

namespace labyrinth
{
class Explorer : public BotFor<LabyrinthGame>
{
public:
    /// A deaf one shows what the warning is worth.
    explicit Explorer(bool isDeaf = false) : m_isDeaf(isDeaf) {}

private:
    struct Sighting
    {
        Cell cell;
        Direction heading = Direction::Up;
        std::int64_t tick = 0;
    };

    struct Impression
    {
        std::optional<Sighting> dragon;
        int danger = 0;
    };

    std::vector<Command> Decide(const LabyrinthGame& game) override;

    /// Takes in this tick, and returns the one that it has only now become aware of.
    Impression Perceive(const LabyrinthGame& game);

    /// The cell to step to, or its own to wait, that keeps clear of the dragon longest, and then leads on
    /// best.
    Cell BestMove(const LabyrinthGame& game) const;

    bool m_isDeaf;
    int m_level = 0;
    Level m_belief;  ///< What it has not seen counts as floor.
    std::deque<Impression> m_impressions;
    std::optional<Sighting> m_lastSighting;
    std::int64_t m_lastStep = 0;
};
}
