// The statistics and the score of mms 1.2.0.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace maze
{
class Tally
{
public:
    static constexpr std::int64_t kScoreWithoutGoal = 2000;

    /// In half steps: all that were asked for, even if a wall stops the mouse sooner.
    void Drive(std::int64_t distance, bool isFromStart);
    void Turn() { Add({.turns = 1}); }
    /// After a move or a turn. The goal and the start each close the run.
    void Stand(bool isInGoal, bool isAtStart);
    /// The next run pays for it.
    void Reset();

    bool HasReached() const { return m_best.has_value(); }
    /// In hundredths. Lower is better.
    std::int64_t Score() const;
    /// The nine, under mms's names.
    std::vector<std::pair<std::string, double>> Statistics() const;

private:
    struct Counts
    {
        std::int64_t distance = 0;
        std::int64_t effectiveHalves = 0;  ///< Twice the effective distance, which makes it whole.
        std::int64_t turns = 0;

        std::int64_t CostInHalves() const { return effectiveHalves + 2 * turns; }
    };

    void Add(const Counts& more);

    Counts m_total;
    Counts m_run;
    std::optional<Counts> m_best;
    bool m_isRunning = false;
    std::int64_t m_debt = 0;
};
}
