// What the pieces hide of the backdrop.
#pragma once

#include "forms/common/damage.h"
#include "forms/common/raster.h"

#include <memory>

/// It keeps only the squares that a piece has been on, which is far less than a second frame.
class Underlay
{
public:
    /// For a frame of that size, which holds no piece yet.
    explicit Underlay(wxSize pixels = {0, 0}) : m_squares(SquaresOver(pixels)) {}

    /// Leaves only the backdrop in the damaged squares. Call it before drawing any piece there.
    void Uncover(Raster frame, const Damage& damage);

private:
    struct alignas(64) Square
    {
        std::array<Argb, std::size_t{kSquareSide} * kSquareSide> pixels;
    };

    Size m_squares;
    std::vector<std::unique_ptr<Square>> m_kept{static_cast<std::size_t>(m_squares.Area())};
};
