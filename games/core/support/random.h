// Random numbers that are the same on every compiler, which the standard distributions are not.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

using Seed = std::uint64_t;

/// The SplitMix64 generator.
class Random
{
public:
    /// Different streams of one seed are unrelated, so a level and its pieces can share a seed.
    explicit Random(Seed seed, std::uint64_t stream = 0) : m_state(Mix(seed) ^ Mix(~stream)) {}

    std::uint64_t Next() { return Mix(m_state += 0x9E3779B97F4A7C15U); }

    /// From 0 up to, but not including, a positive count.
    template <class Integer>
    Integer Below(Integer count)
    {
        return static_cast<Integer>(Next() % static_cast<std::uint64_t>(count));
    }

    /// Both ends included.
    int Between(int low, int high) { return low + Below(high - low + 1); }

    bool Percent(int chance) { return Below(100) < chance; }

    template <class Items>
    typename Items::value_type Pick(const Items& items)
    {
        return items[Below(std::size(items))];
    }

    /// An index, each as likely as its weight. The weights come as running totals, the last above 0.
    std::size_t PickIndex(const std::vector<std::int64_t>& weightsSoFar)
    {
        return static_cast<std::size_t>(std::ranges::upper_bound(weightsSoFar, Below(weightsSoFar.back())) -
                                        weightsSoFar.begin());
    }

    template <class Items>
    void Shuffle(Items& items)
    {
        for (std::size_t count = std::size(items); count > 1; --count)
            std::swap(items[count - 1], items[Below(count)]);
    }

private:
    static constexpr std::uint64_t Mix(std::uint64_t value)
    {
        value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
        value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
        return value ^ (value >> 31U);
    }

    std::uint64_t m_state;
};
