#include "games/snake/larder.h"

namespace snake
{
namespace
{
/// A runner takes fright this many steps from the head.
constexpr int kFrightSteps = 4;
/// Food that comes nearer than this would be passed before anybody could turn to it.
constexpr int kLeastSteps = 4;
}

std::vector<Cell> Larder::Places() const
{
    std::vector<Cell> places(m_foods.size());
    std::ranges::transform(m_foods, places.begin(), &Food::cell);
    return places;
}

Fare Larder::Take(Cell cell)
{
    const auto food = std::ranges::find(m_foods, cell, &Food::cell);
    const Fare fare = food->fare;
    m_foods.erase(food);
    return fare;
}

std::vector<Cell> Larder::FreeCells(const Sands& sands) const
{
    std::vector<Cell> free = sands.FreeFoodCells();
    std::erase_if(free, [&](Cell cell) { return Has(cell); });
    return free;
}

/// None if there is food in reach already.
std::vector<Cell> Larder::CellsInReach(const Sands& sands, int reach) const
{
    const Grid<int> steps =
        sands.GetTerrain().StepsFrom(sands.Snakes()[kPlayer].Head(), [&](Cell cell, int count) {
            return count <= reach && !sands.IsCovered(cell);
        });
    if (std::ranges::any_of(m_foods, [&](const Food& food) {
            return food.fare != Fare::Runner && steps[food.cell] != kUnreachable;
        }))
        return {};
    std::vector<Cell> cells = FreeCells(sands);
    std::erase_if(cells, [&](Cell cell) { return steps[cell] < kLeastSteps; });
    return cells;
}

void Larder::Serve(const Sands& sands, std::optional<int> reach, Random& random)
{
    const std::vector<Cell> near = reach ? CellsInReach(sands, *reach) : std::vector<Cell>();
    const std::vector<Cell> cells = near.empty() ? FreeCells(sands) : near;
    if (cells.empty())
        return;
    Food food{random.Pick(cells)};
    if (random.Percent(m_menu.prizeChance))
    {
        food.fare = Fare::Prize;
        food.left =
            m_menu.prizeSpareSteps + sands.GetTerrain().StepsFrom(sands.Snakes()[kPlayer].Head())[food.cell];
    }
    else if (near.empty() && random.Percent(m_menu.runnerChance))
    {
        food.fare = Fare::Runner;
        food.left = m_menu.runnerHops;
    }
    m_foods.push_back(food);
}

std::vector<Cell> Larder::Tend(const Sands& sands, std::size_t fresh, bool runnersHop, Random& random)
{
    std::vector<Cell> gone;
    for (std::size_t index = 0; index + fresh < m_foods.size(); ++index)
    {
        Food& food = m_foods[index];
        food.hoppedFrom.reset();
        if (food.fare == Fare::Prize && --food.left == 0)
        {
            food.fare = Fare::Mouse;
            gone.push_back(food.cell);
        }
        else if (food.fare == Fare::Runner && food.left > 0 && runnersHop)
            HopAway(food, sands, random);
    }
    return gone;
}

/// It keeps to cells where food may lie, so it never leads the snake into a dead end.
void Larder::HopAway(Food& runner, const Sands& sands, Random& random)
{
    const Cell head = sands.Snakes()[kPlayer].Head();
    if (Steps(head, runner.cell) > kFrightSteps)
        return;
    std::vector<Cell> refuges = FreeCells(sands);
    std::erase_if(refuges, [&](Cell cell) {
        return Steps(cell, runner.cell) != 1 || Steps(cell, head) < Steps(runner.cell, head);
    });
    if (refuges.empty())
        return;
    --runner.left;
    runner.hoppedFrom = std::exchange(runner.cell, random.Pick(refuges));
}
}
