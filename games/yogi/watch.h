// All the lookouts of a park, and the sandwich that Yogi fools them with. The game and the checker share it.
#pragma once

#include "games/core/event.h"
#include "games/yogi/lookout.h"

#include <string>

namespace yogi
{
inline constexpr EventType kSeen{"seen", Tone::Harm};
inline constexpr EventType kShakenOff{"shaken off"};
inline constexpr EventType kBitten{"bitten"};

/// How many steps away a lookout hears twigs, and smells a sandwich.
inline constexpr int kEarshot = 9;

class Watch
{
public:
    /// Something that a lookout has done.
    struct Deed
    {
        EventType what;
        Cell where;
    };

    /// The park must outlive it.
    explicit Watch(const Park& park);

    const std::vector<Lookout>& Lookouts() const { return m_lookouts; }
    bool IsEmpty() const { return m_lookouts.empty(); }
    bool IsAfterYogi() const { return std::ranges::any_of(m_lookouts, &Lookout::IsAfterYogi); }
    bool Holds(Cell yogi) const;

    bool HasSandwich() const { return m_hasSandwich; }
    /// The one that lies on the ground.
    std::optional<Cell> Sandwich() const { return m_sandwich; }
    void Restock() { m_hasSandwich = !IsEmpty(); }
    /// Returns false if Yogi has none, or stands on a raft. It takes the place of one that lies elsewhere.
    bool Drop(Cell cell);
    /// The index of the lookout who would go for a sandwich there: the nearest that is idle.
    std::optional<std::size_t> WhoSmells(Cell cell) const;

    /// One of Yogi's steps goes by, with him in that cell.
    std::vector<Deed> Step(Cell yogi);

    /// Equal for two that have the same future.
    std::u16string Key() const;

private:
    std::optional<int> StepsInEarshot(const Lookout& lookout, Cell cell) const;
    void Look(Cell yogi, std::vector<Deed>& deeds);
    void ServeSandwich(std::vector<Deed>& deeds);

    const Park* m_park;
    std::vector<Lookout> m_lookouts;
    std::optional<Cell> m_sandwich;
    bool m_hasSandwich = false;
};
}
