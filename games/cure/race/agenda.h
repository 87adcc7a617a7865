// When a dilemma comes up, and which. The world and the virus take turns.
#pragma once

#include "games/core/support/random.h"
#include "games/cure/race/dilemma.h"

namespace cure
{
class Agenda
{
public:
    static constexpr int kDaysToAnswer = 10;

    explicit Agenda(Seed seed);

    /// Null unless one waits for an answer.
    const Dilemma* Open() const { return m_open; }
    bool IsMutation() const { return m_open != nullptr && m_raised % 2 == 0; }
    /// The day on which the open one answers itself.
    int Deadline() const { return m_deadline; }

    /// The next mutation is against whatever has gathered the most weight since the last.
    void Weigh(Lean lean, int weight) { m_weights.at(static_cast<std::size_t>(lean)) += weight; }
    /// Returns whether one has come up.
    bool Raise(int day);
    void Close() { m_open = nullptr; }

private:
    Random m_random;
    std::vector<const Dilemma*> m_deck;
    std::array<int, kLeans> m_weights{};
    const Dilemma* m_open = nullptr;
    std::size_t m_raised = 0;
    int m_nextDay;
    int m_deadline = 0;
};
}
