#include "forms/common/raster.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace
{
template <class Pixels>
Pixels Read(const Argb* first)
{
    Pixels pixels{};
    std::memcpy(&pixels, first, sizeof pixels);
    return pixels;
}

/// Replaces each pixel with `change(pixels, index)`, which gets four at a time for as long as there are four.
template <class Change>
void ChangeRow(std::span<Argb> row, Change change)
{
    std::size_t index = 0;
    for (; index + 4 <= row.size(); index += 4)
    {
        const Quad changed = change(Read<Quad>(row.data() + index), index);
        std::memcpy(row.data() + index, &changed, sizeof changed);
    }
    for (; index < row.size(); ++index)
        row[index] = change(row[index], index);
}

/// The colour of a pixel whose middle is that far inside the box's outline.
Argb ColorAt(const RoundedBox& box, double depth)
{
    const auto coverage = [&](int inset) {
        return static_cast<Argb>(static_cast<int>(255 * std::clamp(depth - inset + 0.5, 0.0, 1.0)));
    };
    const Argb filled = coverage(box.borderWidth);
    return Scaled(box.fill, filled) + Scaled(box.border, coverage(0) - filled);
}

/// Half the width of a circle at that height over its middle.
double HalfChord(double radius, double height)
{
    return height < radius ? std::sqrt(radius * radius - height * height) : 0;
}
}

void Raster::Copy(const Raster& source, const wxRect& part, wxPoint to)
{
    // Rows lie far apart and are seldom in the cache. Asking for them all first lets the waits overlap.
    for (int row = 0; row < part.height; ++row)
    {
        __builtin_prefetch(&source.At({part.x, part.y + row}));
        __builtin_prefetch(&At({to.x + part.width - 1, to.y + row}), 1);
        __builtin_prefetch(&At({to.x, to.y + row}), 1);
    }
    for (int done = 0; done < part.height; ++done)
    {
        // Within one raster, each row is read before it is overwritten.
        const int row = to.y > part.y ? part.height - 1 - done : done;
        const std::span from = RowOf(source.m_pixels, source.m_width, {part.x, part.y + row}, part.width);
        std::memmove(RowOf(m_pixels, m_width, {to.x, to.y + row}, part.width).data(), from.data(),
                     from.size_bytes());
    }
}

void Raster::Blend(const Picture& picture, wxPoint topLeft, const wxRect& part)
{
    for (int y = part.y; y < part.y + part.height; ++y)
    {
        const std::span above =
            RowOf(std::span(picture.pixels), picture.size.x, {part.x - topLeft.x, y - topLeft.y}, part.width);
        ChangeRow(RowOf(m_pixels, m_width, {part.x, y}, part.width),
                  [&]<class Pixels>(Pixels below, std::size_t index) {
                      return Over(Read<Pixels>(above.data() + index), below);
                  });
    }
}

void Raster::Cover(const wxRect& rect, Argb color)
{
    if (rect.width <= 0 || color == 0)
        return;
    for (int y = rect.y; y < rect.y + rect.height; ++y)
    {
        const std::span row = RowOf(m_pixels, m_width, {rect.x, y}, rect.width);
        if (IsOpaque(color))
            ChangeRow(row, [=]<class Pixels>(Pixels, std::size_t) { return Pixels{} + color; });
        else
            ChangeRow(row,
                      [=]<class Pixels>(Pixels below, std::size_t) { return Over(Pixels{} + color, below); });
    }
}

/// Between its top and bottom corners, a box is three upright stripes.
void Raster::Blend(const RoundedBox& box, const wxRect& part)
{
    const wxRect& rect = box.rect;
    const int half = (std::min(rect.width, rect.height) + 1) / 2;
    const int radius = std::min(box.radius, half);
    const int ends = std::min(std::max(radius, box.borderWidth), half);
    const int top = rect.y + ends;
    const int height = std::max(0, rect.height - 2 * ends);
    const int left = std::min(box.borderWidth, half);
    const int right = std::max(left, rect.width - left);
    Cover(Overlap({rect.x, top, left, height}, part), box.border);
    Cover(Overlap({rect.x + left, top, right - left, height}, part), box.fill);
    Cover(Overlap({rect.x + right, top, rect.width - right, height}, part), box.border);

    const int bottom = part.y + part.height;
    for (int y = part.y; y < std::min(top, bottom); ++y)
        BlendEndRow(box, radius, {part.x, y, part.width, 1});
    for (int y = std::max(top + height, part.y); y < bottom; ++y)
        BlendEndRow(box, radius, {part.x, y, part.width, 1});
}

/// Only the pixels on a corner's curve vary. Between them is a stretch of one colour.
void Raster::BlendEndRow(const RoundedBox& box, int radius, const wxRect& row)
{
    const wxRect& rect = box.rect;
    const std::span pixels = RowOf(m_pixels, m_width, {row.x, row.y}, row.width);
    const int rows = std::min(row.y - rect.y, rect.y + rect.height - 1 - row.y);
    int column = 0;
    if (rows < radius)
    {
        const double height = radius - rows - 0.5;
        const double firstPlain = radius - HalfChord(radius - box.borderWidth - 0.5, height);
        const auto blendAt = [&](int x, double across) {
            if (const auto index = static_cast<std::size_t>(x - row.x); index < pixels.size())
                pixels[index] =
                    Over(ColorAt(box, radius - std::sqrt(across * across + height * height)), pixels[index]);
        };
        for (column = std::max(0, static_cast<int>(radius - 0.5 - HalfChord(radius + 0.5, height)));
             column < firstPlain; ++column)
        {
            blendAt(rect.x + column, radius - column - 0.5);
            if (const int opposite = rect.width - 1 - column; opposite > column)
                blendAt(rect.x + opposite, radius - column - 0.5);
        }
    }
    Cover(Overlap({rect.x + column, row.y, rect.width - 2 * column, 1}, row),
          rows < box.borderWidth ? box.border : box.fill);
}
