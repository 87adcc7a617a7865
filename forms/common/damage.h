// Finding the parts of a frame that differ from the frame before, without drawing it.
#pragma once

#include "forms/common/raster.h"
#include "games/core/grid.h"

#include <cstdint>
#include <optional>
#include <vector>
#include <wx/gdicmn.h>

std::uint64_t Hashed(std::uint64_t hash, std::uint64_t value);
std::uint64_t Packed(int high, int low);

/// Changes are tracked in squares of this many pixels a side.
constexpr int kSquareSide = 16;

Size SquaresOver(wxSize pixels);

/// How far from a box's outline its look varies, in pixels. Farther in, it is plain.
struct Rim
{
    int side = 0;
    int corner = 0;
};

inline Rim RimOf(const RoundedBox& box)
{
    return {box.borderWidth, std::max(box.radius, box.borderWidth)};
}

/// For each small square of a frame, a hash of the calls that draw there, in their order.
class Trace
{
public:
    explicit Trace(wxSize pixels = {0, 0});

    /// `look` is a hash of what a call draws in `box`, wherever that is. A large box with a rim that moves
    /// sideways changes only the squares at its ends.
    void Mark(const wxRect& box, std::uint64_t look, std::optional<Rim> rim);

private:
    friend class Damage;

    wxSize m_pixels;
    Grid<std::uint64_t> m_looks;
};

/// The part of a frame that has to be drawn.
class Damage
{
public:
    /// All of it, but for what is kept.
    explicit Damage(wxSize pixels, const wxRect& kept = {});

    /// The squares in which two traces of one size differ.
    Damage(const Trace& before, const Trace& now);

    /// They do not overlap.
    const std::vector<wxRect>& Parts() const { return m_parts; }
    bool Touches(const wxRect& box) const;

private:
    std::vector<wxRect> m_parts;
    Grid<std::uint8_t> m_isDamaged;  ///< By square; empty if the parts are few.
};
