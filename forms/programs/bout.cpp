#include "forms/programs/bout.h"

#include "forms/programs/bot_process.h"

class ProgramBot : public Bot
{
public:
    ProgramBot(const GameType& game, const Program& program, Milliseconds perMove, Listener listener,
               std::stop_token stop)
        : m_process(program, std::move(listener), std::move(stop)),
          m_interpreter(game.protocol.speak(m_process, game.verbs)), m_perMove(perMove)
    {
    }

    std::vector<Command> Play(const Game& game, int seat) override
    {
        m_process.BeginMove(m_perMove);
        std::vector<Command> commands = m_interpreter->Play(game, seat);
        m_process.EndMove();
        return commands;
    }

    const BotProcess& Process() const { return m_process; }
    Interpreter& GetInterpreter() { return *m_interpreter; }

private:
    BotProcess m_process;
    std::unique_ptr<Interpreter> m_interpreter;
    Milliseconds m_perMove;
};

namespace
{
class AbsentBot : public Bot
{
public:
    explicit AbsentBot(Message why) : m_why(std::move(why)) {}

    std::vector<Command> Play(const Game& /*game*/, int /*seat*/) override { throw Forfeit(m_why); }

private:
    Message m_why;
};
}

Run RunForPrograms(const GameType& game, Choice choice)
{
    const Protocol& protocol = game.protocol;
    choice.tuning = protocol.tuning;
    choice.options.merge(ForOneLevel(game, {}));
    Setup setup = MakeSetup(game, choice, FreshSeed());
    if (protocol.vary != nullptr && setup.seed > 1)
    {
        setup.levels.front() = protocol.vary(setup.levels.front(), setup.seed - 2);
        setup.origin = Origin::Own;
    }
    Run run(game, std::move(setup));
    if (run.GetGame().Players() != (protocol.isDuel ? 2 : 1))
        throw InputError(
            Message("programs cannot play %s with %s players", game.title, run.GetGame().Players()));
    return run;
}

Bout::Bout(Run run, std::vector<Entrant> entrants, Limits limits,
           const std::function<Listener(const Entrant&)>& listenerOf, std::stop_token stop)
    : m_entrants(std::move(entrants)), m_limits(limits), m_stop(std::move(stop)),
      m_programs(m_entrants.size()), m_session([&] {
          std::vector<Seat> seats = TakeSeats(run.Type(), listenerOf);
          return Session(std::move(run), std::move(seats));
      }())
{
}

std::vector<Seat> Bout::TakeSeats(const GameType& game,
                                  const std::function<Listener(const Entrant&)>& listenerOf)
{
    std::vector<Seat> seats(m_entrants.size());
    for (std::size_t seat = 0; seat < seats.size(); ++seat)
    {
        const Entrant& entrant = m_entrants[seat];
        if (const auto* program = std::get_if<Program>(&entrant.brain))
        {
            auto bot =
                std::make_unique<ProgramBot>(game, *program, m_limits.perMove, listenerOf(entrant), m_stop);
            m_programs[seat] = bot.get();
            seats[seat].bot = std::move(bot);
        }
        else if (const auto* builtIn = std::get_if<const BotType*>(&entrant.brain))
            seats[seat].bot = (*builtIn)->make();
        else if (const auto* withdrawn = std::get_if<Withdrawn>(&entrant.brain))
            seats[seat].bot = std::make_unique<AbsentBot>(withdrawn->why);
    }
    return seats;
}

Session::Moves Bout::Think()
{
    if (m_stop.stop_requested())
        throw Cancelled();
    return m_session.Think(GetGame());
}

void Bout::Finish()
{
    for (std::size_t seat = 0; seat < m_programs.size(); ++seat)
        if (m_programs[seat] != nullptr && !HasForfeited(seat) && GetGame().IsOver() && GetGame().Ticks() > 0)
            m_programs[seat]->GetInterpreter().TellEnd(GetGame());
}

const Sketch* Bout::GetSketch() const
{
    return m_programs.front() == nullptr ? nullptr : m_programs.front()->GetInterpreter().GetSketch();
}

bool Bout::WasLate(std::size_t seat) const
{
    return m_programs[seat] != nullptr && m_programs[seat]->Process().WasLate();
}

std::optional<std::size_t> Bout::Winner() const
{
    if (m_entrants.size() == 1)
        return GetGame().IsVictory() ? std::optional<std::size_t>(0) : std::nullopt;
    if (HasForfeited(0) != HasForfeited(1))
        return HasForfeited(0) ? 1 : 0;
    const Status status = GetGame().GetStatus();
    if (status == Status::Won || status == Status::Lost)
        return status == Status::Won ? 0 : 1;
    return std::nullopt;
}

Message Bout::Verdict() const
{
    const std::optional<std::size_t> winner = Winner();
    if (m_entrants.size() > 1)
    {
        if (!winner)
            return HasForfeited(0) ? Message("nobody wins") : Message("a draw");
        return std::holds_alternative<AtTheKeys>(m_entrants[*winner].brain)
                   ? Message("you win")
                   : Message("%s wins", m_entrants[*winner].name.Text());
    }
    Message ending = winner               ? Message("a win")
                     : GetGame().IsOver() ? Message("game over")
                                          : Message(Plural("stopped after %s move", "stopped after %s moves"),
                                                    GetGame().Ticks());
    if (const std::optional<Result> result = GetGame().EarnedSoFar())
        return Joined({ending, HeadlineText(m_session.GetRun().Type().scores, result->values)}, ": ");
    return ending;
}

Message Bout::Outcome() const
{
    std::vector<Message> parts;
    for (std::size_t seat = 0; seat < m_entrants.size(); ++seat)
        if (const std::optional<Message>& reason = m_session.Seats()[seat].forfeit)
            parts.push_back(Message("%s forfeits: %s", m_entrants[seat].name.Text(), *reason));
    parts.push_back(Verdict());
    for (std::size_t seat = 0; seat < m_entrants.size(); ++seat)
        if (m_programs[seat] != nullptr)
            if (const std::optional<Message>& remark = m_programs[seat]->Process().FirstRemark())
                parts.push_back(Message("a note on %s: %s", m_entrants[seat].name.Text(), *remark));
    return Joined(std::move(parts), "; ");
}
