#include "forms/common/raster.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace
{
/// Four pixels, which the processor works on at once.
using Quad = Argb __attribute__((vector_size(16)));

/// Multiplies all channels by `factor` / 255, and rounds. Each gets 16 bits of room, so it takes two passes.
Quad Scaled(Quad colors, Quad factor)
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

Argb Scaled(Argb color, Argb factor)
{
    return Scaled(Quad{color}, Quad{factor})[0];
}

template <class Pixels>
Pixels Over(Pixels above, Pixels below)
{
    return above + Scaled(below, 255 - (above >> 24U));
}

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

/// Undoes the multiplying by alpha of the channel at that bit.
unsigned char Channel(Argb color, unsigned shift)
{
    return static_cast<unsigned char>(
        std::min(255U, (color >> shift & 255U) * 255 / std::max(color >> 24U, 1U)));
}

Argb Opaque(Argb red, Argb green, Argb blue)
{
    return 0xFF000000U | red << 16U | green << 8U | blue;
}

template <class Pixel>
std::span<Pixel> RowOf(std::span<Pixel> pixels, int width, wxPoint first, int count)
{
    return pixels.subspan(static_cast<std::size_t>(first.y) * static_cast<std::size_t>(width) +
                              static_cast<std::size_t>(first.x),
                          static_cast<std::size_t>(count));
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

Argb ArgbOf(const wxColour& color)
{
    return Scaled(Opaque(color.Red(), color.Green(), color.Blue()), color.Alpha());
}

wxColour ColorOf(Argb color)
{
    return {Channel(color, 16), Channel(color, 8), Channel(color, 0)};
}

Picture PictureOf(const wxImage& image, bool isPremultiplied)
{
    Picture picture{image.GetSize()};
    picture.pixels.resize(static_cast<std::size_t>(picture.size.x) *
                          static_cast<std::size_t>(picture.size.y));
    const unsigned char* colors = image.GetData();
    const unsigned char* alphas = image.GetAlpha();
    for (std::size_t index = 0; index < picture.pixels.size(); ++index)
    {
        const Argb color = Opaque(colors[3 * index], colors[3 * index + 1], colors[3 * index + 2]);
        const Argb alpha = alphas == nullptr ? 255 : alphas[index];
        picture.pixels[index] = isPremultiplied ? alpha << 24U | (color & 0xFFFFFFU) : Scaled(color, alpha);
    }
    return picture;
}

Picture Faded(Picture picture, int opacity)
{
    for (Argb& pixel : picture.pixels)
        pixel = Scaled(pixel, static_cast<Argb>(opacity * 255 / 100));
    return picture;
}

Picture Stencilled(Picture stencil, Argb color)
{
    for (Argb& pixel : stencil.pixels)
        pixel = Scaled(color, ((pixel >> 16U & 255U) + (pixel >> 8U & 255U) + (pixel & 255U)) / 3);
    return stencil;
}

Picture Mirrored(Picture picture)
{
    for (int y = 0; y < picture.size.y; ++y)
        std::ranges::reverse(RowOf(std::span(picture.pixels), picture.size.x, {0, y}, picture.size.x));
    return picture;
}

Picture TurnedRight(const Picture& picture)
{
    Picture turned{{picture.size.y, picture.size.x}};
    turned.pixels.reserve(picture.pixels.size());
    for (int x = 0; x < picture.size.x; ++x)
        for (int y = picture.size.y - 1; y >= 0; --y)
            turned.pixels.push_back(RowOf(std::span(picture.pixels), picture.size.x, {x, y}, 1).front());
    return turned;
}

wxImage ImageOf(const Picture& picture)
{
    wxImage image(picture.size);
    image.InitAlpha();
    unsigned char* colors = image.GetData();
    unsigned char* alphas = image.GetAlpha();
    for (const Argb pixel : picture.pixels)
    {
        *alphas++ = static_cast<unsigned char>(pixel >> 24U);
        for (const unsigned shift : {16U, 8U, 0U})
            *colors++ = Channel(pixel, shift);
    }
    return image;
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
        const int row =
            to.y > part.y ? part.height - 1 - done : done;  // each is read before it is overwritten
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
