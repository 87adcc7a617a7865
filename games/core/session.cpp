#include "games/core/session.h"

#include "games/core/support/text.h"

namespace
{
std::size_t SeatOf(const Command& command)
{
    return static_cast<std::size_t>(PlayerOf(command));
}

Session::Move MoveOf(Bot& bot, const Game& game, std::size_t seat)
{
    try
    {
        std::vector<Command> commands = bot.Play(game, static_cast<int>(seat));
        if (std::ranges::count(commands, seat, SeatOf) < std::ssize(commands))
            throw Forfeit(Message("it steered another player's piece"));
        return {std::move(commands)};
    }
    catch (const Forfeit& forfeit)
    {
        return {.forfeit = forfeit.Cause()};
    }
}
}

Session::Session(Run run, std::unique_ptr<Bot> standIn)
    : m_run(std::move(run)), m_seats(static_cast<std::size_t>(GetGame().Players()))
{
    const bool hasStandIn = standIn != nullptr;
    if (GetGame().IsHuman(0))
        m_seats.front().bot = std::move(standIn);
    for (int player = 0; Seat & seat : m_seats)
    {
        if (!seat.bot && (hasStandIn || !GetGame().IsHuman(player)))
            seat.bot = m_run.Type().opponent(GetGame().GetSetup(), player);
        ++player;
    }
}

bool Session::HasBots() const
{
    return std::ranges::any_of(m_seats, [](const Seat& seat) { return seat.bot != nullptr; });
}

bool Session::IsOver() const
{
    return GetGame().IsOver() ||
           std::ranges::any_of(m_seats, [](const Seat& seat) { return seat.forfeit.has_value(); });
}

bool Session::Accepts(const Command& command) const
{
    return SeatOf(command) < m_seats.size() && !m_seats[SeatOf(command)].bot;
}

Events Session::Give(const Command& command)
{
    if (SeatOf(command) >= m_seats.size())
        RefuseCommand(CommandText(command));
    if (!Accepts(command))
        throw InputError(Message("%s is for player %s, whom the computer plays", Quoted(CommandText(command)),
                                 SeatOf(command) + 1));
    return m_run.Apply(command);
}

Session::Moves Session::Think(const Game& game)
{
    Moves moves(m_seats.size());
    for (std::size_t seat = 0; seat < m_seats.size(); ++seat)
        if (const std::unique_ptr<Bot>& bot = m_seats[seat].bot)
            moves[seat] = MoveOf(*bot, game, seat);
    return moves;
}

Events Session::Step(const Moves& moves)
{
    std::vector<Command> commands;
    for (std::size_t seat = 0; const auto& [own, forfeit] : moves)
    {
        commands.insert(commands.end(), own.begin(), own.end());
        if (forfeit)
            m_seats.at(seat).forfeit = forfeit;
        ++seat;
    }
    return IsOver() ? Events() : m_run.Step(commands);
}
