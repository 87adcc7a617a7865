#include "games/echo/room.h"

#include "games/core/support/text.h"

namespace echo
{
namespace
{
constexpr std::string_view kMoveLetters = "URDLW/";
constexpr std::size_t kMostCrates = 64;

std::optional<int> NumberIn(const Level& level, const std::string& key, int lowest, int highest)
{
    const auto property = level.properties.find(key);
    if (property == level.properties.end())
        return std::nullopt;
    const auto number = ParseNumber<int>(property->second);
    if (!number || *number < lowest || *number > highest)
        throw level.ErrorIn(key, Message("%s must be a whole number from %s to %s", key, lowest, highest));
    return number;
}

int NumberIn(const Level& level, const NumberProperty& property)
{
    return NumberIn(level, property.key, property.lowest, property.highest).value_or(property.defaultValue);
}

bool Has(const std::vector<Cell>& cells, Cell cell)
{
    return std::ranges::find(cells, cell) != cells.end();
}
}

std::string MovesText(const Moves& moves)
{
    std::string text;
    for (const Move move : moves)
        text += kMoveLetters[static_cast<std::size_t>(move)];
    return text;
}

std::optional<Moves> ReadMoves(std::string_view text)
{
    const std::string letters = Lowercase(kMoveLetters);
    Moves moves;
    for (const char letter : ReplaceAll(Lowercase(text), " ", ""))
    {
        if (letters.find(letter) == std::string::npos)
            return std::nullopt;
        moves.push_back(static_cast<Move>(letters.find(letter)));
    }
    return moves;
}

NumberProperty EchoesProperty()
{
    return {"echoes", Phrase("Echoes"), 0, 2, 5};
}

NumberProperty TurnsProperty()
{
    return {"turns", Phrase("Turns"), 1, 30, 500};
}

std::optional<int> ParOf(const Level& level)
{
    return NumberIn(level, "par", 1, 9999);
}

int Moment::MoveCount() const
{
    std::size_t count = attempt.size();
    for (const Moves& echo : echoes)
        count += echo.size();
    return static_cast<int>(count);
}

Room::Room(const Level& level)
    : m_board(level.board), m_start(level.Only('@', Message("start"))),
      m_exit(level.Only('X', Message("exit"))), m_mostEchoes(NumberIn(level, EchoesProperty())),
      m_mostTurns(NumberIn(level, TurnsProperty())), m_crates(level.board.Find('O')),
      m_anvils(level.board.Find(kAnvil))
{
    for (const auto& [count, excess] :
         {std::pair(m_crates.size(), Plural("the room has %s crate, and the limit is %s",
                                            "the room has %s crates, and the limit is %s")),
          {m_anvils.size(), Plural("the room has %s anvil, and the limit is %s",
                                   "the room has %s anvils, and the limit is %s")}})
        if (count > kMostCrates)
            throw InputError(Message(excess, count, kMostCrates));
    for (std::size_t door = 0; door < m_plates.size(); ++door)
        m_plates[door] = m_board.Find(kPlates[door]);
}

Moment Room::First() const
{
    return {.bodies = {{m_start}}, .crates = m_crates, .anvils = m_anvils};
}

bool Room::IsOccupied(const Moment& moment, Cell cell)
{
    return Has(moment.crates, cell) || Has(moment.anvils, cell) ||
           std::ranges::count(moment.bodies, cell, &Body::cell) > 0;
}

bool Room::IsOpen(const Moment& moment, std::size_t door) const
{
    const std::vector<Cell>& plates = m_plates.at(door);
    return !plates.empty() &&
           std::ranges::all_of(plates, [&](Cell plate) { return IsOccupied(moment, plate); });
}

bool Room::IsFree(const Moment& moment, Cell cell, const Doors& open) const
{
    if (!m_board.Contains(cell) || m_board[cell] == '#')
        return false;
    const std::size_t door = kDoors.find(m_board[cell]);
    return (door == std::string_view::npos || open[door]) && !IsOccupied(moment, cell);
}

std::vector<Cell> Room::NextPlaces(const Moment& moment) const
{
    const Moment next = After(moment, Move::Wait).value_or(moment);
    std::vector<Cell> places(moment.echoes.size());
    std::transform(next.bodies.begin(), next.bodies.end() - 1, places.begin(),
                   [](const Body& body) { return body.cell; });
    return places;
}

bool Room::MayGo(Cell from, Direction direction) const
{
    const char against = kArrows[static_cast<std::size_t>(Opposite(direction))];
    return m_board[from] != against && !m_board.Holds(from + direction, against);
}

/// An anvil is kept off the start, where a rewind puts everybody, and off floor that could not bear it.
bool Room::Push(Moment& moment, Cell cell, Direction direction, const Doors& open) const
{
    const Cell beyond = cell + direction;
    if (!IsFree(moment, beyond, open) || beyond == m_exit || !MayGo(cell, direction))
        return false;
    if (const auto anvil = std::ranges::find(moment.anvils, cell); anvil != moment.anvils.end())
    {
        if (beyond == m_start || m_board[beyond] == '~')
            return false;
        *anvil = beyond;
        return true;
    }
    const auto crate = std::ranges::find(moment.crates, cell);
    *crate = beyond;
    if (std::erase(moment.pits, beyond) > 0)
    {
        moment.crates.erase(crate);
        moment.filled.push_back(beyond);
    }
    return true;
}

/// A crate whose place an anvil has taken does not come back.
Moment Room::Rewound(const Moment& moment) const
{
    Moment next = First();
    next.echoes = moment.echoes;
    next.echoes.push_back(moment.attempt);
    next.bodies.resize(next.echoes.size() + 1, {m_start});
    next.anvils = moment.anvils;
    std::erase_if(next.crates, [&](Cell crate) { return Has(next.anvils, crate); });
    return next;
}

bool Room::Step(Moment& moment, std::size_t body, Direction direction, const Doors& open) const
{
    const Cell from = moment.bodies[body].cell;
    const Cell to = from + direction;
    moment.bodies[body].facing = direction;
    if (!MayGo(from, direction))
        return false;
    const bool pushes = Has(moment.crates, to) || Has(moment.anvils, to);
    if (pushes ? !Push(moment, to, direction, open) : !IsFree(moment, to, open) || Has(moment.pits, to))
        return false;
    moment.bodies[body].cell = to;
    if (m_board[from] == '~' && !Has(moment.filled, from))
        moment.pits.push_back(from);
    return true;
}

/// The echoes go first; a blocked one loses that step.
Moment Room::AfterEchoes(Moment moment, const Doors& open) const
{
    const std::size_t turn = moment.attempt.size();
    for (std::size_t echo = 0; echo < moment.echoes.size(); ++echo)
        if (turn < moment.echoes[echo].size() && moment.echoes[echo][turn] != Move::Wait)
            Step(moment, echo, static_cast<Direction>(moment.echoes[echo][turn]), open);
    return moment;
}

Obstacle Room::ObstacleTo(const Moment& moment, Move move) const
{
    if (move == Move::Rewind)
        return std::ssize(moment.echoes) == m_mostEchoes ? Obstacle::NoEchoesLeft : Obstacle::NothingToRepeat;
    if (std::ssize(moment.attempt) == m_mostTurns)
        return Obstacle::NoTurnsLeft;
    const auto way = static_cast<Direction>(move);
    const Cell to = moment.Player() + way;
    if (!m_board.Contains(to) || m_board[to] == '#')
        return Obstacle::Wall;
    if (!MayGo(moment.Player(), way))
        return Obstacle::Arrow;
    const Moment met = AfterEchoes(moment, DoorsIn(moment));
    if (Has(met.crates, to) || Has(met.anvils, to))
        return Has(met.crates, to) ? Obstacle::StuckCrate : Obstacle::StuckAnvil;
    if (IsOccupied(met, to))
        return Obstacle::Echo;
    return Has(met.pits, to) ? Obstacle::Pit : Obstacle::ShutDoor;
}

std::optional<Moment> Room::After(const Moment& moment, Move move) const
{
    if (move == Move::Rewind)
    {
        if (moment.attempt.empty() || std::ssize(moment.echoes) == m_mostEchoes)
            return std::nullopt;
        return Rewound(moment);
    }
    if (std::ssize(moment.attempt) == m_mostTurns)
        return std::nullopt;

    // All through a turn the doors are as the player saw them.
    const Doors open = DoorsIn(moment);
    Moment next = AfterEchoes(moment, open);
    if (move != Move::Wait && !Step(next, moment.echoes.size(), static_cast<Direction>(move), open))
        return std::nullopt;
    next.attempt.push_back(move);
    return next;
}
}
