// Meals in quick succession, which count for more.
#pragma once

#include <algorithm>

namespace snake
{
class Chain
{
public:
    static constexpr int kLargestFactor = 5;

    Chain() = default;
    /// A meal is quick if it comes within that many steps of the last. With 0, none is.
    explicit Chain(int steps) : m_steps(steps) {}

    int Length() const { return m_length; }
    int Longest() const { return m_longest; }
    /// Until it breaks.
    int StepsLeft() const { return m_left; }
    /// What the last meal's points were multiplied by.
    int Factor() const { return std::clamp(m_length, 1, kLargestFactor); }

    void AddMeal()
    {
        m_length = m_left > 0 ? m_length + 1 : 1;
        m_longest = std::max(m_longest, m_length);
        m_left = m_steps;
    }

    /// A step with no meal.
    void Pass()
    {
        if (--m_left <= 0)
            Break();
    }

    void Break() { m_length = m_left = 0; }

private:
    int m_steps = 0;
    int m_length = 0;
    int m_longest = 0;
    int m_left = 0;
};
}
