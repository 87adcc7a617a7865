// A game and those who play it. The window, the console and the referee only decide when to call it.
#pragma once

#include "games/core/run.h"

/// One for each of the game's players, in order.
struct Seat
{
    std::unique_ptr<Bot> bot;        ///< Without one, its commands come from outside, through Give.
    std::optional<Message> forfeit;  ///< Why its bot has given up.
};

/// It has no clock and no thread. A seat's commands move only its own piece.
class Session
{
public:
    struct Move
    {
        std::vector<Command> commands;
        std::optional<Message> forfeit;
    };
    /// By seat.
    using Moves = std::vector<Move>;

    /// The computer takes the seats that the options give it. With a stand-in, it takes the people's too.
    explicit Session(Run run, std::unique_ptr<Bot> standIn = nullptr);
    Session(Run run, std::vector<Seat> seats) : m_run(std::move(run)), m_seats(std::move(seats)) {}

    const Run& GetRun() const { return m_run; }
    const Game& GetGame() const { return m_run.GetGame(); }
    const std::vector<Seat>& Seats() const { return m_seats; }
    bool HasBots() const;
    /// A forfeit ends the session, and leaves the game as it stood.
    bool IsOver() const;

    /// Whether the command is for a seat that has no bot.
    bool Accepts(const Command& command) const;
    /// Takes effect at once. Throws InputError, changing nothing, unless it is accepted and the game has it.
    Events Give(const Command& command);

    /// Asks each bot in turn. It touches nothing else, so it may run on another thread, on a clone of the
    /// game.
    Moves Think(const Game& game);
    /// Makes the moves, and runs one tick.
    Events Step(const Moves& moves);
    Events Step() { return Step(Think(GetGame())); }

private:
    Run m_run;
    std::vector<Seat> m_seats;
};
