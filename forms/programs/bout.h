// One game in which programs play. A tournament and the Bots window only decide when it moves.
#pragma once

#include "forms/programs/entrant.h"
#include "forms/programs/transcript.h"
#include "games/core/choice.h"
#include "games/core/session.h"

#include <stop_token>

class ProgramBot;

struct Limits
{
    Milliseconds perMove{};
    int mostMoves = 0;
};

/// The start of a game under its protocol's rules. Each seed gives another.
/// Throws InputError.
Run RunForPrograms(const GameType& game, Choice choice);

/// The seats are asked in turn, so each has a processor to itself. A program is started for its first move,
/// and ended with the bout.
class Bout
{
public:
    /// `listenerOf` may give null. Think and Finish throw Cancelled once a stop is requested.
    Bout(Run run, std::vector<Entrant> entrants, Limits limits,
         const std::function<Listener(const Entrant&)>& listenerOf, std::stop_token stop);

    const Session& GetSession() const { return m_session; }
    const Game& GetGame() const { return m_session.GetGame(); }
    bool IsOver() const { return m_session.IsOver() || GetGame().Ticks() >= m_limits.mostMoves; }

    Session::Moves Think();
    void Give(const Command& command) { m_session.Give(command); }
    void Step(const Session::Moves& moves) { m_session.Step(moves); }
    /// Tells the programs that it is over.
    void Finish();

    /// The first seat's, if it has one.
    const Sketch* GetSketch() const;
    bool HasForfeited(std::size_t seat) const { return m_session.Seats()[seat].forfeit.has_value(); }
    bool WasLate(std::size_t seat) const;
    /// None for a draw, if both have forfeited, and if one who plays alone has not won.
    std::optional<std::size_t> Winner() const;
    /// How it ended, with every forfeit's reason.
    Message Outcome() const;

private:
    std::vector<Seat> TakeSeats(const GameType& game,
                                const std::function<Listener(const Entrant&)>& listenerOf);
    Message Verdict() const;

    std::vector<Entrant> m_entrants;
    Limits m_limits;
    std::stop_token m_stop;
    std::vector<ProgramBot*> m_programs;  ///< By seat; null where there is none.
    Session m_session;
};
