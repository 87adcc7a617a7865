// A set of cells as bits, so that a whole front of a flood fill advances in a few instructions.
#pragma once

#include <array>
#include <cstdint>

namespace tron
{
/// Cell (x, y) is bit `y * stride + x`. The stride is under 64, and each row ends in a bit that is never set.
template <std::size_t Words>
struct Bitboard
{
    static constexpr unsigned kBits = Words * 64;

    std::array<std::uint64_t, Words> words{};

    /// A step off the top wraps around to a large number, so one comparison covers both ends.
    bool Has(unsigned bit) const { return bit < kBits && (words[bit / 64] >> (bit % 64) & 1U) != 0; }
    void Flip(unsigned bit) { words[bit / 64] ^= std::uint64_t{1} << (bit % 64); }

    static Bitboard Of(unsigned bit)
    {
        Bitboard board;
        board.Flip(bit);
        return board;
    }

    bool Any() const
    {
        std::uint64_t any = 0;
        for (const std::uint64_t word : words)
            any |= word;
        return any != 0;
    }

    int Count() const
    {
        // Counted by hand: without a flag that some PCs cannot run, std::popcount is a function call.
        std::uint64_t sums = 0;
        for (std::uint64_t word : words)
        {
            word -= word >> 1U & 0x5555555555555555U;
            word = (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
            sums += ((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56U;
        }
        return static_cast<int>(sums);
    }

    /// Each cell moved on by `bits`, which is from 1 to 63.
    Bitboard operator<<(unsigned bits) const
    {
        return Each(
            [&](std::size_t i) { return words[i] << bits | (i > 0 ? words[i - 1] >> (64 - bits) : 0); });
    }
    Bitboard operator>>(unsigned bits) const
    {
        return Each([&](std::size_t i) {
            return words[i] >> bits | (i + 1 < Words ? words[i + 1] << (64 - bits) : 0);
        });
    }
    Bitboard operator&(const Bitboard& other) const
    {
        return Each([&](std::size_t i) { return words[i] & other.words[i]; });
    }
    Bitboard operator|(const Bitboard& other) const
    {
        return Each([&](std::size_t i) { return words[i] | other.words[i]; });
    }
    Bitboard Without(const Bitboard& other) const
    {
        return Each([&](std::size_t i) { return words[i] & ~other.words[i]; });
    }

    /// The cells of `within` that share a side with one of these.
    Bitboard Neighbours(unsigned stride, const Bitboard& within) const
    {
        return (*this << 1 | *this >> 1 | *this << stride | *this >> stride) & within;
    }

private:
    template <class WordAt>
    [[gnu::always_inline]] static Bitboard Each(WordAt wordAt)
    {
        Bitboard result;
#pragma GCC unroll 12
        for (std::size_t i = 0; i < Words; ++i)
            result.words[i] = wordAt(i);
        return result;
    }
};

/// What to add to a bit for a step up, right, down and left.
inline std::array<unsigned, 4> StepsFor(unsigned stride)
{
    return {0U - stride, 1U, stride, 0U - 1U};
}
}
