#include "games/echo/echo_game.h"

#include "games/core/board/walker.h"
#include "games/core/support/json.h"

namespace echo
{
EchoGame::EchoGame(Setup setup)
    : CloneableGame(std::move(setup), 20), m_room(std::make_shared<Room>(CurrentLevel())),
      m_history{{m_room->First()}}, m_before(Now())
{
}

void EchoGame::OnAction(const Action& action)
{
    if (kWait.Match(action))
        Make(Move::Wait);
    else if (kRewind.Match(action))
        Make(Move::Rewind);
    else if (kRestart.Match(action))
        Restart();
    else if (kUndo.Match(action))
        Undo();
    else
        Game::OnAction(action);
}

void EchoGame::Restart()
{
    NoteChange();
    if (Score() > 0)
        m_history.push_back({m_room->First()});
    m_history.back().startedAt = Ticks();
    SetLevelStart(Ticks());
}

void EchoGame::Undo()
{
    if (m_history.size() == 1)
        return;
    NoteChange();
    m_history.pop_back();
    SetLevelStart(m_history.back().startedAt);
}

void EchoGame::Make(Move move)
{
    std::optional<Moment> next = m_room->After(Now(), move);
    if (!next)
    {
        m_blockedMove = move;
        return ReportAt(Now().Player(), kBlocked);
    }
    NoteChange();
    m_history.push_back({std::move(*next), m_history.back().startedAt});
    if (move == Move::Rewind)
        ReportAt(m_before.Player(), kRewound);
    if (m_room->IsWon(Now()))
    {
        ReportAt(Now().Player(), kExitReached);
        End(Status::Won);
    }
}

bool EchoGame::IsBlockedForNow() const
{
    if (!m_blockedMove || *m_blockedMove >= Move::Wait || Now().echoes.empty())
        return false;
    const auto way = static_cast<Direction>(*m_blockedMove);
    const Cell ahead = Now().Player() + way;
    return m_room->Board().Contains(ahead) && m_room->Board()[ahead] != '#' &&
           m_room->MayGo(Now().Player(), way);
}

void EchoGame::NoteChange()
{
    m_blockedMove.reset();
    m_before = Now();
    m_changedAt = Ticks();
}

std::optional<Steer> EchoGame::SteerToward(Cell target) const
{
    return WalkToward(Now().bodies.back().cell, target,
                      [&](Cell cell) { return !m_room->Board().Holds(cell, '#'); });
}

std::optional<Result> EchoGame::Earned() const
{
    if (GetStatus() != Status::Won)
        return std::nullopt;
    return Result{Table(), {Score(), ElapsedInLevel().count()}, {Score(), ElapsedInLevel().count()}};
}

void EchoGame::Describe(Json& state) const
{
    Grid<char> board = m_room->Board();
    for (const Cell cell : board.Cells())
        if (board[cell] == 'O' || board[cell] == kAnvil || board[cell] == '@')
            board[cell] = '.';
    for (const Cell cell : Now().filled)
        board[cell] = '.';
    state["board"] = Rows(board);
    state["player"] = Now().Player();
    state["echoes"] = Json::array();
    for (std::size_t echo = 0; echo < Now().echoes.size(); ++echo)
        state["echoes"].push_back(Now().bodies[echo].cell);
    state["crates"] = Now().crates;
    state["pits"] = Now().pits;
    state["open"] = Json::array();
    for (std::size_t door = 0; door < kDoors.size(); ++door)
        if (m_room->IsOpen(Now(), door))
            state["open"].push_back(kDoors.substr(door, 1));
    state["turns_left"] = TurnsLeft();
    state["echoes_left"] = EchoesLeft();
    state["anvils"] = Now().anvils;
}

Command CommandFor(Move move)
{
    if (move < Move::Wait)
        return Steer{static_cast<Direction>(move)};
    return move == Move::Wait ? kWait() : kRewind();
}
}
