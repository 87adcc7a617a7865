// A search over time for a way to clear a park without losing a life.
#include "games/core/board/path_search.h"
#include "games/core/board/search.h"
#include "games/yogi/watch.h"
#include "games/yogi/yogi_type.h"

#include <bitset>
#include <deque>
#include <numeric>

namespace yogi
{
namespace
{
constexpr std::size_t kMostStates = 3'000'000;
/// The search would rather wait this many steps than drop a sandwich, which gives it far more to try.
constexpr std::uint32_t kStepsForSandwich = 26;

enum class Manner
{
    Unseen,
    Bold
};

/// A state is a cell, a time, the baskets that are left and what the lookouts are doing. The search heads for
/// the nearest basket and backs up when that leads into a trap, so it is quick when there is a way and
/// complete when there is none.
class Picnic
{
public:
    struct State
    {
        Cell cell;
        std::uint32_t time = 0;   ///< In Yogi's steps.
        std::uint32_t stage = 0;  ///< An index into m_stages.
        std::uint32_t watch = 0;  ///< An index into m_watches.
        std::uint32_t drops = 0;
    };

    Picnic(const Park& park, Manner manner)
        : m_park(park), m_manner(manner), m_baskets(park.Baskets()), m_basketAt(park.GetSize(), -1),
          m_everTaken(m_baskets.size())
    {
        for (int index = 0; const Cell basket : m_baskets)
            m_basketAt[basket] = index++;
        const auto repeatEvery = [&](int period) {
            m_period = std::min(std::lcm(m_period, static_cast<std::uint64_t>(period)), kLongestPeriod);
        };
        for (const std::vector<Shuttle>* shuttles : {&park.Rangers(), &park.Rafts()})
            for (const Shuttle& shuttle : *shuttles)
                repeatEvery(shuttle.Period());
        if (!park.Nappers().empty())
            repeatEvery(kNapPeriod);
        StageOf(std::vector<bool>(m_baskets.size(), true), park.Entrance());
        IndexOf(Watch(park));
    }

    std::bitset<96> Key(const State& state) const
    {
        const std::bitset<96> place(std::uint64_t{state.stage} << 40U | (state.time % m_period) << 16U |
                                    m_park.GetSize().IndexOf(state.cell));
        return place | std::bitset<96>(state.watch) << 64U;
    }

    std::int64_t Priority(const State& state) const
    {
        const Stage& stage = m_stages[state.stage];
        return (stage.count << 32) + state.time + std::int64_t{kStepsForSandwich} * state.drops +
               std::int64_t{2} * Steps(state.cell, stage.target);
    }

    bool IsGoal(const State& state) const { return m_stages[state.stage].count == 0; }

    template <class Visit>
    void Expand(const State& state, Visit visit)
    {
        MoveOn(state, visit);
        const Cell cell = m_park.Carried(state.cell, state.time);
        if (const Watch& now = m_watches[state.watch];
            now.HasSandwich() && (now.IsAfterYogi() || now.WhoSmells(cell)))
            if (Watch baited = now; baited.Drop(cell))
                MoveOn({state.cell, state.time, state.stage, IndexOf(baited), state.drops + 1}, visit);
    }

    std::optional<Cell> BasketNeverTaken() const
    {
        const auto found = std::ranges::find(m_everTaken, 0);
        return found == m_everTaken.end()
                   ? std::nullopt
                   : std::optional(m_baskets[static_cast<std::size_t>(found - m_everTaken.begin())]);
    }

private:
    /// No search gets this far, so a longer period is as good as none.
    static constexpr std::uint64_t kLongestPeriod = 1U << 24U;

    struct Stage
    {
        std::vector<bool> left;
        std::int64_t count = 0;
        Cell target;
    };

    template <class Visit>
    void MoveOn(const State& state, Visit visit)
    {
        for (const Cell cell : MovesFrom(m_park.Carried(state.cell, state.time)))
        {
            if (!m_park.Bears(cell, state.time) || m_park.IsWatched(cell, state.time))
                continue;
            State next{cell, state.time + 1, AfterVisiting(cell, state.stage), state.watch, state.drops};
            const Cell carried = m_park.Carried(cell, next.time);
            if (IsGoal(next) || (!m_park.IsWatched(carried, next.time) &&
                                 PassesLookouts(next, carried, next.stage != state.stage)))
                visit(next);
        }
    }

    /// Moves the state's lookouts on by a step.
    bool PassesLookouts(State& state, Cell yogi, bool hasTakenBasket)
    {
        if (m_park.Posts().empty())
            return true;
        m_scratch = m_watches[state.watch];
        if (hasTakenBasket)
            m_scratch.Restock();
        m_scratch.Step(yogi);
        if (m_manner == Manner::Unseen ? m_scratch.IsAfterYogi() : m_scratch.Holds(yogi))
            return false;
        state.watch = IndexOf(m_scratch);
        return true;
    }

    std::uint32_t IndexOf(const Watch& watch)
    {
        const auto [entry, isNew] =
            m_watchIndex.try_emplace(watch.Key(), static_cast<std::uint32_t>(m_watches.size()));
        if (isNew)
            m_watches.push_back(watch);
        return entry->second;
    }

    std::uint32_t AfterVisiting(Cell cell, std::uint32_t stage)
    {
        const auto basket = static_cast<std::size_t>(m_basketAt[cell]);
        if (m_basketAt[cell] < 0 || !m_stages[stage].left[basket])
            return stage;
        m_everTaken[basket] = 1;
        std::vector<bool> left = m_stages[stage].left;
        left[basket] = false;
        return StageOf(left, cell);
    }

    std::uint32_t StageOf(const std::vector<bool>& left, Cell from)
    {
        const auto [entry, isNew] =
            m_stageIndex.try_emplace(left, static_cast<std::uint32_t>(m_stages.size()));
        if (isNew)
        {
            Stage stage{left};
            for (std::size_t basket = 0; basket < left.size(); ++basket)
                if (left[basket] &&
                    (stage.count++ == 0 || Steps(from, m_baskets[basket]) < Steps(from, stage.target)))
                    stage.target = m_baskets[basket];
            m_stages.push_back(std::move(stage));
        }
        return entry->second;
    }

    const Park& m_park;
    Manner m_manner;
    std::vector<Cell> m_baskets;
    Grid<int> m_basketAt;
    std::vector<char> m_everTaken;
    std::uint64_t m_period = 1;
    std::vector<Stage> m_stages;
    std::unordered_map<std::vector<bool>, std::uint32_t> m_stageIndex;
    std::deque<Watch> m_watches;
    std::unordered_map<std::u16string, std::uint32_t> m_watchIndex;
    Watch m_scratch{m_park};
};

/// The faults that need no search over time.
Verdict CheckLayout(const Park& park)
{
    const std::vector<Cell> baskets = park.Baskets();
    if (baskets.empty())
        return Verdict::Unplayable(Message("there is no basket"));
    for (const Shuttle& ranger : park.Rangers())
        if (EverReaches(ranger, park.Entrance()))
            return Verdict::Unplayable(
                Message("the ranger at %s comes within reach of the entrance", PlaceText(ranger.At(0))),
                ranger.At(0));

    for (const Cell napper : park.Nappers())
        if (KingSteps(napper, park.Entrance()) <= 1)
            return Verdict::Unplayable(
                Message("the napper at %s is within reach of the entrance", PlaceText(napper)), napper);
    Grid<bool> passable(park.GetSize(), false);
    for (const Cell cell : passable.Cells())
        passable[cell] = park.EverBears(cell) && !park.IsAlwaysWatched(cell);
    const Grid<int> distances =
        DistancesOver(park.GetSize(), park.Entrance(), [&](Cell cell) -> bool { return passable[cell]; });
    for (const Cell basket : baskets)
        if (distances[basket] == kUnreachable)
            return Verdict::Unplayable(Message("the basket at %s cannot be reached", PlaceText(basket)),
                                       basket);
    return {};
}

ParkSolution Solve(const Park& park, Manner manner, std::size_t statesPerCell)
{
    if (const Verdict layout = CheckLayout(park); !layout.IsOk())
        return {layout};

    // Each state may bring a new set of baskets or of lookouts, so a park with many gets fewer states.
    const std::size_t budget =
        std::min(statesPerCell * static_cast<std::size_t>(std::max(park.GetSize().Area(), 100)),
                 kMostStates / (1 + park.Baskets().size() / 1000 + 4 * park.Posts().size()));
    Picnic picnic(park, manner);
    const auto [end, path] = Search(picnic, {park.Entrance()}, budget);
    if (end == SearchEnd::OverBudget)
        return {Verdict::Undecided(Message("the search gave up after %s positions", budget))};
    if (const auto basket = picnic.BasketNeverTaken())
        return {Verdict::Unplayable(
            Message("the basket at %s cannot be reached without losing a life", PlaceText(*basket)), basket)};
    if (end == SearchEnd::Impossible)
        return {Verdict::Unplayable(Message("the baskets cannot all be taken without losing a life"))};

    ParkSolution solution{.walk = WalkThrough(path), .isUnseen = manner == Manner::Unseen};
    for (std::size_t step = 1; step < path.size(); ++step)
        if (path[step].drops > path[step - 1].drops)
            solution.drops.push_back(path[step - 1].time);
    return solution;
}
}

ParkSolution SolveUnseen(const Park& park, std::size_t statesPerCell)
{
    return Solve(park, Manner::Unseen, statesPerCell);
}

ParkSolution SolvePark(const Park& park, std::size_t statesPerCell)
{
    const ParkSolution unseen = SolveUnseen(park, statesPerCell);
    return unseen.verdict.IsOk() || park.Posts().empty() ? unseen : Solve(park, Manner::Bold, statesPerCell);
}

Verdict CheckPark(const Level& level)
{
    return SolvePark(Park(level)).verdict;
}
}
