#include "forms/common/damage.h"

#include <algorithm>

namespace
{

wxRect PixelsOf(Cell square)
{
    return {square.x * kSquareSide, square.y * kSquareSide, kSquareSide, kSquareSide};
}

/// Calls `visit` with each square that the box touches.
template <class Visit>
void ForSquaresUnder(const wxRect& box, Size squares, Visit visit)
{
    const int right = std::min(squares.width * kSquareSide, box.x + box.width);
    const int bottom = std::min(squares.height * kSquareSide, box.y + box.height);
    for (int y = std::max(0, box.y) / kSquareSide; y * kSquareSide < bottom; ++y)
        for (int x = std::max(0, box.x) / kSquareSide; x * kSquareSide < right; ++x)
            visit(Cell{x, y});
}

/// Lengthens the part just above the run if that is as wide, so that there are few parts.
void AddRun(std::vector<wxRect>& parts, const wxRect& run)
{
    const auto above = std::find_if(parts.rbegin(), parts.rend(), [&](const wxRect& part) {
        return part.x == run.x && part.width == run.width && part.y + part.height == run.y;
    });
    if (above == parts.rend())
        parts.push_back(run);
    else
        above->height += run.height;
}
}

std::uint64_t Hashed(std::uint64_t hash, std::uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 32U);
}

std::uint64_t Packed(int high, int low)
{
    return std::uint64_t{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
}

Size SquaresOver(wxSize pixels)
{
    return {(pixels.x + kSquareSide - 1) / kSquareSide, (pixels.y + kSquareSide - 1) / kSquareSide};
}

Trace::Trace(wxSize pixels) : m_pixels(pixels), m_looks(SquaresOver(pixels), 1) {}

void Trace::Mark(const wxRect& box, std::uint64_t look, std::optional<Rim> rim)
{
    const auto isInside = [](int square, int first, int length, int margin) {
        return square * kSquareSide >= first + margin &&
               (square + 1) * kSquareSide <= first + length - margin;
    };
    // A square's look does not depend on where the box is along an axis if no side across that axis shows in
    // it.
    ForSquaresUnder(box, m_looks.GetSize(), [&](Cell square) {
        const auto across = [&](int margin) { return isInside(square.x, box.x, box.width, margin); };
        const auto down = [&](int margin) { return isInside(square.y, box.y, box.height, margin); };
        const bool isAlikeAcross = rim && across(down(rim->corner) ? rim->side : rim->corner);
        const bool isAlikeDown = rim && down(across(rim->corner) ? rim->side : rim->corner);
        const std::uint64_t placed = Hashed(Hashed(look, isAlikeAcross ? 0 : Packed(box.x, box.width)),
                                            isAlikeDown ? 0 : Packed(box.y, box.height));
        m_looks[square] = Hashed(m_looks[square], placed);
    });
}

Damage::Damage(wxSize pixels, const wxRect& kept)
{
    const int right = kept.x + kept.width;
    const int bottom = kept.y + kept.height;
    m_parts = {{0, 0, pixels.x, kept.y},
               {0, kept.y, kept.x, kept.height},
               {right, kept.y, pixels.x - right, kept.height},
               {0, bottom, pixels.x, pixels.y - bottom}};
    std::erase_if(m_parts, [](const wxRect& part) { return part.IsEmpty(); });
}

Damage::Damage(const Trace& before, const Trace& now) : m_isDamaged(now.m_looks.GetSize(), 0)
{
    const Size squares = m_isDamaged.GetSize();
    for (int y = 0; y < squares.height; ++y)
    {
        const std::uint64_t* old = &before.m_looks[{0, y}];
        const std::uint64_t* fresh = &now.m_looks[{0, y}];
        if (std::equal(old, old + squares.width, fresh))  // as most rows are
            continue;
        for (int x = 0; x < squares.width; ++x)
        {
            const int first = x;
            for (; x < squares.width && old[x] != fresh[x]; ++x)
                m_isDamaged[{x, y}] = 1;
            if (x > first)
                AddRun(m_parts,
                       PixelsOf({first, y}).Union(PixelsOf({x - 1, y})).Intersect(wxRect(now.m_pixels)));
        }
    }
}

bool Damage::Touches(const wxRect& box) const
{
    if (m_isDamaged.GetSize().Area() == 0)
        return std::ranges::any_of(m_parts, [&](const wxRect& part) { return part.Intersects(box); });
    bool touches = false;
    ForSquaresUnder(box, m_isDamaged.GetSize(), [&](Cell square) { touches |= m_isDamaged[square] != 0; });
    return touches;
}
