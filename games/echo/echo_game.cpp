#include "games/echo/echo_game.h"

#include "games/core/board/path_search.h"
#include "games/core/board/walker.h"
#include "games/core/support/json.h"

namespace echo
{
/// Nothing changes once the echoes have finished, so it waits no longer than that.
std::optional<int> WaitsBefore(const Room& room, const Moment& now, Move move)
{
    const auto isBusy = [](const Moment& moment) {
        return std::ranges::any_of(moment.echoes,
                                   [&](const Moves& echo) { return echo.size() > moment.attempt.size(); });
    };
    std::optional<Moment> moment = now;
    for (int waits = 1; move != Move::Rewind && moment && isBusy(*moment); ++waits)
        if (moment = room.After(*moment, Move::Wait); moment && room.After(*moment, move))
            return waits;
    return std::nullopt;
}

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
    {
        if (CanUndo())
            Shift(m_history, m_undone);
    }
    else if (kRedo.Match(action))
    {
        if (CanRedo())
            Shift(m_undone, m_history);
    }
    else if (!Edit(action))
        Game::OnAction(action);
}

/// Returns whether the action is an edit.
bool EchoGame::Edit(const Action& action)
{
    const auto turns = static_cast<std::size_t>(m_room->MostTurns());
    const auto argument = [&](std::size_t index, std::size_t highest) {
        const int number = std::get<int>(action.arguments.at(index));
        if (number < 0 || static_cast<std::size_t>(number) > highest)
            throw InputError(
                Message("%s needs a number from 0 to %s here, not %s", action.verb, highest, number));
        return static_cast<std::size_t>(number);
    };
    const auto line = [&] { return argument(0, GetScript().Lines().size() - 1); };
    Script script = GetScript();
    if (kGoTo.Match(action))
        script.JumpTo(argument(0, turns));
    else if (kRecord.Match(action))
        script.Record(line());
    else if (kAddWait.Match(action))
        script.AddWait(line(), argument(1, turns), turns);
    else if (kDrop.Match(action))
        script.Drop(line(), argument(1, turns));
    else
        return false;
    if (script != GetScript())
        Enter({script.Played(*m_room), script, m_history.back().startedAt});
    return true;
}

void EchoGame::Enter(Entry entry)
{
    NoteChange();
    m_undone.clear();
    m_history.push_back(std::move(entry));
    if (m_room->IsWon(Now()))
    {
        ReportAt(Now().Player(), kExitReached);
        End(Status::Won);
    }
}

void EchoGame::Restart()
{
    if (GetScript().IsEmpty() && Score() == 0)
        NoteChange();
    else
        Enter({m_room->First()});
    m_history.back().startedAt = Ticks();
    SetLevelStart(Ticks());
}

void EchoGame::Shift(std::vector<Entry>& from, std::vector<Entry>& to)
{
    NoteChange();
    to.push_back(std::move(from.back()));
    from.pop_back();
    SetLevelStart(m_history.back().startedAt);
}

void EchoGame::Make(Move move)
{
    Script script = GetScript();
    const bool endsRecording = move == Move::Rewind && !script.IsOnLastLine();
    script.Make(move);
    std::optional<Moment> next = endsRecording ? script.Played(*m_room) : m_room->After(Now(), move);
    if (!next)
    {
        m_refusal = {move, m_room->ObstacleTo(Now(), move), WaitsBefore(*m_room, Now(), move)};
        return ReportAt(Now().Player(), kBlocked);
    }
    Enter({*std::move(next), std::move(script), m_history.back().startedAt});
    if (move == Move::Rewind)
        ReportAt(m_before.Player(), kRewound);
}

void EchoGame::NoteChange()
{
    m_refusal.reset();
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
    for (const Moves& line : GetScript().Lines())
        state["lines"].push_back(MovesText(line));
}

std::optional<Direction> FirstStepTo(const EchoGame& game, Cell target)
{
    const Room& room = game.GetRoom();
    const Moment& now = game.Now();
    if (!room.Board().Contains(target) || room.Board()[target] == '#' || target == now.Player())
        return std::nullopt;
    for (const int caution : {2, 1, 0})
    {
        // The search runs from the target, so each step is one that the player would take the other way.
        const auto canCome = [&](Cell to, Direction back) {
            const Cell from = to + back;
            const char symbol = room.Board()[from];
            const std::size_t door = kDoors.find(symbol);
            const bool isInTheWay =
                symbol == '#' || Room::IsOccupied(now, from) || std::ranges::count(now.pits, from) > 0 ||
                (caution > 0 && door != std::string_view::npos && !room.IsOpen(now, door)) ||
                (caution > 1 && symbol == '~');
            return (from == now.Player() || !isInTheWay) && room.MayGo(from, Opposite(back));
        };
        const Grid<int> steps = Distances(room.Board().GetSize(), {target}, canCome);
        const auto mayGo = [&](Cell from, Direction way) { return room.MayGo(from, way); };
        if (const std::vector<Cell> path = PathToSource(steps, now.Player(), mayGo); !path.empty())
            return Toward(path[0], path[1]);
    }
    return std::nullopt;
}

Command CommandFor(Move move)
{
    if (move < Move::Wait)
        return Steer{static_cast<Direction>(move)};
    return move == Move::Wait ? kWait() : kRewind();
}
}
