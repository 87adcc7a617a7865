#include "games/maze/movers.h"

#include "games/maze/maze_text.h"

#include <numeric>

namespace maze
{
namespace
{
constexpr std::size_t kMostMovers = 100;
// In ticks. Nothing moves more than a twentieth of a cell in one, so nothing can jump over the circle.
constexpr int kGateOpen = 90;
constexpr int kGateSlide = 25;
constexpr int kGatePeriod = 200;
/// A gate one cell farther right or down keeps time this much later, so that a row of them opens as a wave.
constexpr int kGateLag = 25;
constexpr int kPatrolTicksPerCell = 50;
/// In thousandths of a cell: too wide to squeeze past.
constexpr int kPatrolRadius = 240;
constexpr int kSailLength = 860;
constexpr int kHalfTurn = 150;  ///< After which a bar lies as before.

/// `length` times the sine of an angle in ticks of a windmill, by Bhaskara's formula, which needs only
/// integers.
int Sine(int length, std::int64_t ticks)
{
    const std::int64_t angle = ticks % kHalfTurn;
    const std::int64_t product = angle * (kHalfTurn - angle);
    const auto size =
        static_cast<int>(16 * product * length / (std::int64_t{5} * kHalfTurn * kHalfTurn - 4 * product));
    return ticks / kHalfTurn % 2 == 0 ? size : -size;
}
}

Movers::Movers(const Level& level, const Maze& maze)
    : m_patrolRadius(maze.Length(kPatrolRadius)), m_sailLength(maze.Length(kSailLength))
{
    for (const Cell place : level.board.Cells())
    {
        const char symbol = level.board[place];
        if (symbol == kGate)
            AddGate(maze, CellOfPlace(place));
        else if (symbol == kPatrolAcross || symbol == kPatrolUpDown)
            AddPatrol(maze, CellOfPlace(place), symbol == kPatrolAcross ? Direction::Right : Direction::Down);
        else if (symbol == kWindmill)
            AddWindmill(maze, CellOfPlace(place));
        if (Count() > kMostMovers)
        {
            m_placing = Verdict::Unplayable(
                Message("a maze may have at most %s gates, patrols and windmills", kMostMovers),
                CellOfPlace(place));
            return;
        }
    }
}

void Movers::AddGate(const Maze& maze, Cell cell)
{
    const std::optional<Wall> line = maze.Across(cell);
    if (!line)
        m_placing = Verdict::Unplayable(
            Message("the gate at %s needs a wall on each of two opposite sides", PlaceText(cell)), cell);
    m_gates.push_back({line.value_or(maze.Side(cell, Direction::Up)), kGatePeriod,
                       kGatePeriod - (cell.x + cell.y) * kGateLag % kGatePeriod});
}

void Movers::AddWindmill(const Maze& maze, Cell cell)
{
    const Cell opposite = cell + Direction::Right + Direction::Down;
    if (maze.HasWall(cell, Direction::Right) || maze.HasWall(cell, Direction::Down) ||
        maze.HasWall(opposite, Direction::Left) || maze.HasWall(opposite, Direction::Up))
        m_placing = Verdict::Unplayable(
            Message("the windmill at %s needs a room of two cells by two, to its right and below",
                    PlaceText(cell)),
            cell);
    m_hubs.push_back(maze.Side(cell, Direction::Down).to);
}

void Movers::AddPatrol(const Maze& maze, Cell cell, Direction along)
{
    const auto endToward = [&](Direction way) {
        Cell end = cell;
        while (!maze.HasWall(end, way))
            end = end + way;
        return end;
    };
    const Cell first = endToward(Opposite(along));
    const Cell last = endToward(along);
    if (first == last)
        m_placing =
            Verdict::Unplayable(Message("the patrol at %s has no room to move", PlaceText(cell)), cell);
    m_patrols.push_back({{maze.Centre(first), maze.Centre(last)},
                         2 * std::max(1, Steps(first, last)) * kPatrolTicksPerCell,
                         Steps(first, cell) * kPatrolTicksPerCell});
}

std::int64_t Movers::Period(std::int64_t limit) const
{
    std::int64_t period = std::lcm(m_gates.empty() ? 1 : kGatePeriod, m_hubs.empty() ? 1 : kHalfTurn);
    for (const Mover& patrol : m_patrols)
        period = std::min(limit, std::lcm(period, std::int64_t{patrol.period}));
    return period;
}

std::vector<Wall> Movers::GatesAt(std::int64_t tick) const
{
    std::vector<Wall> gates;
    gates.reserve(m_gates.size());
    for (const auto& [line, period, phase] : m_gates)
    {
        const std::int64_t time = (tick + phase) % period;
        const std::int64_t shut = std::max<std::int64_t>(0, std::min(time - kGateOpen, period - time));
        gates.push_back({line.from, Along(line.from, line.to, shut, kGateSlide)});
    }
    return gates;
}

std::vector<Disc> Movers::PatrolsAt(std::int64_t tick) const
{
    std::vector<Disc> patrols;
    patrols.reserve(m_patrols.size());
    for (const auto& [line, period, phase] : m_patrols)
    {
        const std::int64_t time = (tick + phase) % period;
        patrols.push_back(
            {Along(line.from, line.to, std::min(time, period - time), period / 2), m_patrolRadius});
    }
    return patrols;
}

std::vector<Wall> Movers::SailsAt(std::int64_t tick) const
{
    const FinePoint tip{Sine(m_sailLength, tick + kHalfTurn / 2), Sine(m_sailLength, tick)};
    std::vector<Wall> sails;
    sails.reserve(m_hubs.size());
    for (const FinePoint hub : m_hubs)
        sails.push_back({{hub.x - tip.x, hub.y - tip.y}, {hub.x + tip.x, hub.y + tip.y}});
    return sails;
}

std::vector<Wall> Movers::Gateways() const
{
    std::vector<Wall> lines(m_gates.size());
    std::ranges::transform(m_gates, lines.begin(), &Mover::line);
    return lines;
}

std::vector<Wall> Movers::Tracks() const
{
    std::vector<Wall> lines(m_patrols.size());
    std::ranges::transform(m_patrols, lines.begin(), &Mover::line);
    return lines;
}
}
