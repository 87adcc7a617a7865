// The timeline as the player edits it: a line of moves for each echo, and last one for the player.
#pragma once

#include "games/echo/room.h"

namespace echo
{
/// An edit changes what is meant to happen. What does happen is found by playing each line again in its own
/// loop, where a step that is no longer possible counts as a wait. So editing reaches nothing that plain play
/// could not, and a room's par holds for both.
class Script
{
public:
    const std::vector<Moves>& Lines() const { return m_lines; }
    /// The line that is being recorded. Those after it wait until the next rewind.
    std::size_t Line() const { return m_line; }
    bool IsOnLastLine() const { return m_line + 1 == m_lines.size(); }
    /// It may lie before the end of that line, or beyond it.
    std::size_t Turn() const { return m_turn; }
    bool IsEmpty() const { return m_lines.size() == 1 && m_lines.front().empty(); }

    /// A move that differs from the one that stood at this turn takes the place of the rest of the line.
    void Make(Move move);
    void JumpTo(std::size_t turn) { m_turn = turn; }
    /// It goes on from the present turn, or from the end of that line if that comes first.
    void Record(std::size_t line);
    void AddWait(std::size_t line, std::size_t turn, std::size_t mostTurns);
    /// An echo goes with its last move.
    void Drop(std::size_t line, std::size_t turn);

    /// The room at the present turn, or at the exit if that comes first.
    Moment Played(const Room& room) const;
    /// For each line, the turns at which it tries a step in vain.
    std::vector<std::vector<bool>> LostSteps(const Room& room) const;

    friend bool operator==(const Script&, const Script&) = default;

private:
    void GoToEnd();
    Move MoveAt(std::size_t line, std::size_t turn) const;
    Moment AtStartOfLine(const Room& room) const;

    std::vector<Moves> m_lines{{}};
    std::size_t m_line = 0;
    std::size_t m_turn = 0;
};
}
