#include "games/snake/sands.h"

#include "games/snake/desert.h"

namespace snake
{
namespace
{
/// No rival comes out this close to the player's head.
constexpr int kShySteps = 3;
}

Sands::Sands(const Level& level, Random& random)
    : m_terrain(std::make_shared<Terrain>(level)), m_foodCells(FoodCells(*m_terrain)),
      m_nest(NestIn(*m_terrain))
{
    CheckDesert(level).RequirePlayable();
    const Grid<char>& board = m_terrain->Board();
    m_snakes.emplace_back(board.GetSize(), CentreOf(board),
                          random.Pick(StartingHeadings(board, CentreOf(board))));
}

void Sands::HatchRival()
{
    if (!m_nest || Steps(*m_nest, m_snakes[kPlayer].Head()) <= kShySteps)
        return;
    const Direction heading = RoomiestHeading(m_terrain->Board(), *m_nest);
    if (!IsCovered(*m_nest) && !IsCovered(*m_nest + heading) && !IsCovered(*m_nest + Opposite(heading)))
        m_snakes.emplace_back(m_terrain->GetSize(), *m_nest, heading);
}

void Sands::StartOppositeNest()
{
    if (!m_nest)
        return;
    const Grid<char>& board = m_terrain->Board();
    const Cell place{board.GetSize().width - 1 - m_nest->x, board.GetSize().height - 1 - m_nest->y};
    if (std::ranges::count(m_foodCells, place) > 0 && !StartingHeadings(board, place).empty())
        m_snakes[kPlayer] = Serpent(board.GetSize(), place, RoomiestHeading(board, place));
}

std::optional<Crash> Sands::CrashAt(Cell cell, std::size_t seat) const
{
    if (!m_terrain->IsOpen(cell))
        return m_terrain->IsRock(cell) ? Crash::Rock : Crash::Boundary;
    const Cell farEnd = m_terrain->OtherMouth(cell).value_or(cell);  // a snake in a tunnel fills both mouths
    for (std::size_t other = 0; other < m_snakes.size(); ++other)
        if (m_snakes[other].Blocks(cell) || m_snakes[other].Blocks(farEnd))
            return other == seat ? Crash::Itself : Crash::OtherSnake;
    return Stings(cell, 1) ? std::optional(Crash::Scorpion) : std::nullopt;
}

bool Sands::Stings(Cell cell, int steps) const
{
    return m_terrain->IsOnScorpionsTrack(cell) &&
           std::ranges::any_of(m_terrain->Scorpions(), [&](const Shuttle& scorpion) {
               return scorpion.At(m_time + steps) == cell || scorpion.At(m_time + steps - 1) == cell;
           });
}

bool Sands::IsCovered(Cell cell) const
{
    return std::ranges::any_of(m_snakes, [&](const Serpent& snake) { return snake.Covers(cell); });
}

std::vector<Cell> Sands::FreeFoodCells() const
{
    std::vector<Cell> free = m_foodCells;
    std::erase_if(free, [&](Cell cell) { return IsCovered(cell); });
    return free;
}
}
