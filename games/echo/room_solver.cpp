#include "games/echo/room_solver.h"

#include "games/core/board/path_search.h"

namespace echo
{
namespace
{
class Escape
{
public:
    struct State
    {
        Moment moment;
        Move lastMove = Move::Wait;
        int longShots =
            0;  ///< Rewinds away from any plate or anvil. They rarely help, so they are tried last.
    };

    Escape(const Room& room, int mostEchoes, bool onlyParks = false)
        : m_room(room), m_mostEchoes(mostEchoes), m_onlyParks(onlyParks)
    {
    }

    /// Once the echoes stand still, a later turn is only worse than an earlier one.
    static std::string Key(const State& state)
    {
        const Moment& moment = state.moment;
        std::string key;
        std::size_t longest = 0;
        for (const Moves& echo : moment.echoes)
        {
            key += MovesText(echo) + "/";
            longest = std::max(longest, echo.size());
        }
        key += std::to_string(std::min(moment.attempt.size(), longest)) + "/";
        const auto add = [&](Cell cell) { key += {static_cast<char>(cell.x), static_cast<char>(cell.y)}; };
        for (const Body& body : moment.bodies)
            add(body.cell);
        for (std::vector<Cell> cells : {moment.crates, moment.anvils, moment.pits, moment.filled})
        {
            std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.x, cell.y); });
            key += static_cast<char>(cells.size());
            std::ranges::for_each(cells, add);
        }
        return key;
    }

    static std::int64_t Priority(const State& state)
    {
        return state.moment.MoveCount() + 1000 * state.longShots;
    }
    bool IsGoal(const State& state) const { return m_room.IsWon(state.moment); }

    template <class Visit>
    void Expand(const State& state, Visit visit) const
    {
        const Cell player = state.moment.Player();
        const bool isUseful =
            kPlates.find(m_room.Board()[player]) != std::string_view::npos ||
            std::ranges::count(state.moment.anvils, player + state.moment.bodies.back().facing) > 0;
        for (const Move move : {Move::Up, Move::Right, Move::Down, Move::Left, Move::Wait, Move::Rewind})
            if (auto next = m_room.After(state.moment, move);
                next && std::ssize(next->echoes) <= m_mostEchoes &&
                (!m_onlyParks || IsParking(state.moment, *next)))
                visit(
                    {std::move(*next), move, state.longShots + (move == Move::Rewind && !isUseful ? 1 : 0)});
    }

private:
    bool IsParking(const Moment& before, const Moment& after) const
    {
        return after.attempt.empty() ? kPlates.find(m_room.Board()[before.Player()]) != std::string_view::npos
                                     : after.crates == before.crates && after.anvils == before.anvils;
    }

    const Room& m_room;
    int m_mostEchoes;
    bool m_onlyParks;
};

RoomSolution Solve(Escape escape, const Moment& start, std::size_t mostStates)
{
    const auto [end, path] = Search(escape, {start}, mostStates);
    RoomSolution solution{end};
    for (std::size_t index = 1; index < path.size(); ++index)
        solution.moves.push_back(path[index].lastMove);
    return solution;
}

/// The level's own `solution`, if that wins.
std::optional<Moves> StoredSolution(const Level& level, const Room& room)
{
    const auto stored = level.properties.find("solution");
    if (stored == level.properties.end())
        return std::nullopt;
    const std::optional<Moves> moves = ReadMoves(stored->second);
    if (!moves)
        throw level.ErrorIn("solution", Message("a solution is made of U, R, D, L, W and /"));
    return Wins(room, *moves) ? moves : std::nullopt;
}

/// What is out of reach even if every door that has a plate stays open.
Verdict CheckLayout(const Room& room)
{
    const Grid<char>& board = room.Board();
    std::string barriers = "#";
    for (std::size_t door = 0; door < kDoors.size(); ++door)
        if (board.Find(kPlates[door]).empty())
            barriers += kDoors[door];
    const int steps = Distances(board.GetSize(), {room.Start()}, [&](Cell from, Direction way) {
        return barriers.find(board[from + way]) == std::string::npos && room.MayGo(from, way);
    })[room.Exit()];
    if (steps == kUnreachable)
        return Verdict::Unplayable(
            std::ranges::any_of(kArrows, [&](char arrow) { return !board.Find(arrow).empty(); })
                ? Message("arrows, walls, or doors that have no plate, shut off the exit at %s",
                          PlaceText(room.Exit()))
                : Message("walls, or doors that have no plate, shut off the exit at %s",
                          PlaceText(room.Exit())),
            room.Exit());
    if (steps > room.MostTurns())
        return Verdict::Unplayable(Message(Plural("the exit is %s step away, but an attempt has only %s",
                                                  "the exit is %s steps away, but an attempt has only %s"),
                                           steps, Message(Plural("%s turn", "%s turns"), room.MostTurns())),
                                   room.Exit());
    return {};
}
}

bool Wins(const Room& room, const Moves& moves)
{
    Moment moment = room.First();
    for (const Move move : moves)
    {
        std::optional<Moment> next = room.After(moment, move);
        if (!next || room.IsWon(moment))
            return false;
        moment = std::move(*next);
    }
    return room.IsWon(moment);
}

RoomSolution SolveRoom(const Room& room, int mostEchoes, std::size_t mostStates)
{
    return Solve({room, mostEchoes}, room.First(), mostStates);
}

RoomSolution SolveFrom(const Room& room, const Moment& moment, std::size_t mostStates)
{
    return Solve({room, room.MostEchoes()}, moment, mostStates);
}

RoomSolution SolveByParking(const Room& room, std::size_t mostStates)
{
    return Solve({room, room.MostEchoes(), true}, room.First(), mostStates);
}

RoomSolution BestKnownSolution(const Level& level)
{
    const Room room(level);
    if (const std::optional<Moves> stored = StoredSolution(level, room))
        return {SearchEnd::Found, *stored};
    RoomSolution solution = SolveRoom(room, room.MostEchoes());
    if (const std::optional<Moves> plain = solution.end == SearchEnd::Found ? std::nullopt : PlainPlan(room))
        return {SearchEnd::Found, *plain};
    return solution;
}

Verdict CheckRoom(const Level& level)
{
    const Room room(level);
    ParOf(level);
    if (Verdict layout = CheckLayout(room); !layout.IsOk())
        return layout;
    if (StoredSolution(level, room) || PlainPlan(room))
        return {};
    const SearchEnd end = SolveRoom(room, room.MostEchoes()).end;
    if (end == SearchEnd::Found)
        return {};
    if (end == SearchEnd::Impossible && room.MostEchoes() == 0)
        return Verdict::Unplayable(Message("the exit cannot be reached, and the level allows no echo"),
                                   room.Exit());
    return Verdict::Undecided(
        Message("the search found no way out, but cannot try every timing; a solution line would settle it"));
}
}
