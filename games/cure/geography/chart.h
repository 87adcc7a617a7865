// The map as a grid of land and sea, and routes across it. It is for showing trips; the rules never use it.
#pragma once

#include "games/cure/geography/world.h"

namespace cure
{
struct Waypoint
{
    Cell place;  ///< In map units.
    bool isAtSea = false;
};

class Chart
{
public:
    explicit Chart(const World& world);

    /// A route by sea makes for the nearest coast and keeps to the sea from there; any other keeps to the
    /// land. Empty if there is no such route, as between France and Brazil, which meet in French Guiana.
    std::vector<Waypoint> Route(std::size_t from, std::size_t to, bool bySea) const;

    /// The countries, largest first, so that an enclave is drawn over the country around it.
    const std::vector<std::size_t>& DrawingOrder() const { return m_drawingOrder; }

private:
    static constexpr std::int16_t kSea = -1;

    void Fill(const Outline& outline, std::size_t country);
    void FindOcean();
    int CostOf(Cell square, bool bySea) const;

    /// From the country's centre to the nearest ocean; only the centre if not by sea.
    std::vector<Cell> WayToShore(std::size_t country, bool bySea) const;

    std::vector<Cell> m_centres;
    std::vector<std::size_t> m_drawingOrder;
    Grid<std::int16_t> m_owners;
    Grid<int> m_stepsToOcean;
};

/// The country whose outline holds the place, exactly.
std::optional<std::size_t> CountryAt(const World& world, const Chart& chart, Cell place);
}
