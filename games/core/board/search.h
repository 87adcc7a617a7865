// Best-first search over a game's states, with a budget. Checkers, generators and bots share it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <queue>
#include <unordered_set>
#include <vector>

enum class SearchEnd
{
    Found,
    Impossible,
    OverBudget
};

template <class State>
struct SearchResult
{
    SearchEnd end = SearchEnd::Impossible;
    std::vector<State> path;  ///< From the start to the goal, both included.
};

/// A Problem has a type `State`, and these:
///
///     Key(state)            a hashable value, equal for states that have the same future
///     Priority(state)       lower is looked at sooner
///     IsGoal(state)
///     Expand(state, visit)  calls visit(next) for each state one move on
///
/// `budget` limits the number of states kept, and so both time and memory. Ties go to the state found
/// first, so the result is the same with any standard library.
template <class Problem>
SearchResult<typename Problem::State> Search(Problem& problem, const typename Problem::State& start,
                                             std::size_t budget)
{
    using State = typename Problem::State;
    using Entry = std::pair<std::int64_t, std::size_t>;
    std::vector<std::pair<State, std::size_t>> nodes{{start, 0}};  // each with its parent
    std::pmr::monotonic_buffer_resource memory;  // far quicker than an allocation for each key
    std::pmr::unordered_set<decltype(problem.Key(start))> seen(&memory);
    seen.insert(problem.Key(start));
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(0, 0);

    while (!open.empty())
    {
        const std::size_t index = open.top().second;
        open.pop();
        const State state = nodes[index].first;
        if (problem.IsGoal(state))
        {
            std::vector<State> path{state};
            for (std::size_t node = index; node != 0; node = nodes[node].second)
                path.push_back(nodes[nodes[node].second].first);
            std::ranges::reverse(path);
            return {SearchEnd::Found, std::move(path)};
        }
        if (nodes.size() > budget)
            return {SearchEnd::OverBudget};
        problem.Expand(state, [&](const State& next) {
            if (!seen.insert(problem.Key(next)).second)
                return;
            open.emplace(problem.Priority(next), nodes.size());
            nodes.emplace_back(next, index);
        });
    }
    return {SearchEnd::Impossible};
}
