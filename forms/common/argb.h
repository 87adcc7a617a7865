// A pixel, and its arithmetic.
#pragma once

#include <bit>
#include <cstdint>

/// 0xAARRGGBB, with the colours already multiplied by the alpha.
using Argb = std::uint32_t;

inline bool IsOpaque(Argb color)
{
    return color >= 0xFF000000U;
}

/// Four pixels, which the processor works on at once.
using Quad = Argb __attribute__((vector_size(16)));

/// Multiplies all channels by `factor` / 255, and rounds. Each gets 16 bits of room, so it takes two passes.
inline Quad Scaled(Quad colors, Quad factor)
{
    using Channels = std::uint16_t __attribute__((vector_size(16)));
    const auto everyOther = [&](Quad pairs) {
        const Channels product =
            std::bit_cast<Channels>(pairs & 0x00FF00FFU) * std::bit_cast<Channels>(factor | factor << 16U) +
            128;
        return std::bit_cast<Quad>((product + (product >> 8U)) >> 8U);
    };
    return everyOther(colors) | everyOther(colors >> 8U) << 8U;
}

inline Argb Scaled(Argb color, Argb factor)
{
    return Scaled(Quad{color}, Quad{factor})[0];
}

template <class Pixels>
Pixels Over(Pixels above, Pixels below)
{
    return above + Scaled(below, 255 - (above >> 24U));
}
