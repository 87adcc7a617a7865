// The food that is out in a Journey, and how it behaves.
#pragma once

#include "games/snake/sands.h"

namespace snake
{
enum class Fare
{
    Mouse,
    Prize,  ///< It stays only a while, and then a mouse takes its place.
    Runner  ///< It hops away from the snake until it is tired.
};

constexpr int PointsFor(Fare fare)
{
    return std::array{1, 5, 3}.at(static_cast<std::size_t>(fare));
}

struct Food
{
    Cell cell;
    Fare fare = Fare::Mouse;
    int left = 0;                    ///< A prize's steps, or a runner's hops.
    std::optional<Cell> hoppedFrom;  ///< For drawing: where it was before the last step, if it hopped.
};

class Larder
{
public:
    struct Menu
    {
        int prizeChance = 0;      ///< In percent.
        int prizeSpareSteps = 0;  ///< Beyond the shortest way to it.
        int runnerChance = 0;
        int runnerHops = 0;
    };

    Larder() = default;
    explicit Larder(Menu menu) : m_menu(menu) {}

    const std::vector<Food>& Foods() const { return m_foods; }
    std::vector<Cell> Places() const;
    bool Has(Cell cell) const { return std::ranges::count(m_foods, cell, &Food::cell) > 0; }
    /// There must be food in the cell.
    Fare Take(Cell cell);
    void Clear() { m_foods.clear(); }

    /// Sets out one more piece, if there is room. With a `reach`, it sees to it that a piece which stays put
    /// lies within so many steps of the player's head, as far as the sand allows.
    void Serve(const Sands& sands, std::optional<int> reach, Random& random);

    /// A step goes by for all but the newest `fresh` pieces. Returns where prizes have got away.
    std::vector<Cell> Tend(const Sands& sands, std::size_t fresh, bool runnersHop, Random& random);

private:
    std::vector<Cell> FreeCells(const Sands& sands) const;
    std::vector<Cell> CellsInReach(const Sands& sands, int reach) const;
    void HopAway(Food& runner, const Sands& sands, Random& random);

    Menu m_menu;
    std::vector<Food> m_foods;
};
}
