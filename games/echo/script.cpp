#include "games/echo/script.h"

namespace echo
{
namespace
{
Moment Tried(const Room& room, const Moment& moment, Move move)
{
    std::optional<Moment> next = room.After(moment, move);
    return next ? *std::move(next) : room.After(moment, Move::Wait).value_or(moment);
}
}

Move Script::MoveAt(std::size_t line, std::size_t turn) const
{
    return turn < m_lines[line].size() ? m_lines[line][turn] : Move::Wait;
}

void Script::Make(Move move)
{
    Moves& line = m_lines[m_line];
    if (move == Move::Rewind)
    {
        // An echo that is recorded again keeps whatever no new move has replaced.
        line.resize(IsOnLastLine() ? m_turn : std::max(m_turn, line.size()), Move::Wait);
        if (IsOnLastLine())
            m_lines.emplace_back();
        return GoToEnd();
    }
    if (m_turn >= line.size() || line[m_turn] != move)
    {
        line.resize(m_turn, Move::Wait);
        line.push_back(move);
    }
    ++m_turn;
}

void Script::Record(std::size_t line)
{
    m_line = line;
    m_turn = std::min(m_turn, m_lines.at(line).size());
}

void Script::GoToEnd()
{
    m_line = m_lines.size() - 1;
    m_turn = m_lines.back().size();
}

void Script::AddWait(std::size_t line, std::size_t turn, std::size_t mostTurns)
{
    Moves& moves = m_lines.at(line);
    if (turn <= moves.size() && moves.size() < mostTurns)
        moves.insert(moves.begin() + static_cast<std::ptrdiff_t>(turn), Move::Wait);
}

void Script::Drop(std::size_t line, std::size_t turn)
{
    Moves& moves = m_lines.at(line);
    if (turn >= moves.size())
        return;
    moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(turn));
    if (line == m_line && turn < m_turn)
        --m_turn;
    if (!moves.empty() || line + 1 == m_lines.size())
        return;
    m_lines.erase(m_lines.begin() + static_cast<std::ptrdiff_t>(line));
    if (line == m_line)
        GoToEnd();
    else if (line < m_line)
        --m_line;
}

/// An echo cannot have reached the exit, as the game would have ended there.
Moment Script::AtStartOfLine(const Room& room) const
{
    Moment moment = room.First();
    for (const Moves& echo : std::span(m_lines).first(m_line))
    {
        for (const Move move : echo)
        {
            Moment next = Tried(room, moment, move);
            moment = room.IsWon(next) ? Tried(room, moment, Move::Wait) : std::move(next);
        }
        moment = Tried(room, moment, Move::Rewind);
    }
    return moment;
}

Moment Script::Played(const Room& room) const
{
    Moment moment = AtStartOfLine(room);
    for (std::size_t turn = 0; turn < m_turn && !room.IsWon(moment); ++turn)
        moment = Tried(room, moment, MoveAt(m_line, turn));
    return moment;
}

std::vector<std::vector<bool>> Script::LostSteps(const Room& room) const
{
    const std::size_t turns = std::ranges::max_element(m_lines, {}, &Moves::size)->size();
    std::vector lost(m_lines.size(), std::vector<bool>(turns));
    Moment moment = AtStartOfLine(room);
    for (std::size_t turn = 0; turn < turns && !room.IsWon(moment); ++turn)
    {
        const Moment before = std::exchange(moment, Tried(room, moment, MoveAt(m_line, turn)));
        for (std::size_t line = 0; line <= m_line; ++line)
            lost[line][turn] =
                MoveAt(line, turn) != Move::Wait && moment.bodies[line].cell == before.bodies[line].cell;
    }
    return lost;
}
}
