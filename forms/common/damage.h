// Finding the parts of a frame that differ from the frame before, without drawing it.
#pragma once

#include "games/core/grid.h"

#include <cstdint>
#include <optional>
#include <vector>
#include <wx/gdicmn.h>

std::uint64_t Hashed(std::uint64_t hash, std::uint64_t value);
std::uint64_t Packed(int high, int low);

/// For each small square of a frame, a hash of the calls that draw there, in their order.
class Trace
{
public:
    explicit Trace(wxSize pixels = {0, 0});

    /// `look` is a hash of what a call draws in `box`, wherever that is. Farther than `corner` from the left
    /// and right sides, all its columns must be alike, and so too its rows. A large box that moves sideways
    /// then changes only the squares at its ends.
    void Mark(const wxRect& box, std::uint64_t look, std::optional<int> corner);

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

    /// Where two traces of one size differ.
    Damage(const Trace& before, const Trace& now);

    /// They do not overlap.
    const std::vector<wxRect>& Parts() const { return m_parts; }
    bool Touches(const wxRect& box) const;

private:
    std::vector<wxRect> m_parts;
    Grid<std::uint8_t> m_isDamaged;  ///< By square; empty if the parts are few.
};
