// What the pieces hide of the backdrop.
#pragma once

#include "forms/common/damage.h"
#include "forms/common/raster.h"

#include <array>
#include <unordered_map>

/// It keeps only the squares that a piece has been on, which is far less than a second frame.
class Underlay
{
public:
    /// Leaves only the backdrop in the damaged squares. One that it has not met before must hold no piece.
    void Uncover(Raster frame, const Damage& damage);

    /// Call it when the backdrop has changed.
    void Forget() { m_squares.clear(); }

private:
    using Square = std::array<Argb, std::size_t{Trace::kSide} * Trace::kSide>;

    std::unordered_map<std::uint64_t, Square> m_squares;  ///< By their top left pixels.
};
