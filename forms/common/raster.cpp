#include "forms/common/raster.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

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

Quad QuadAt(const Argb* first)
{
    Quad quad{};
    std::memcpy(&quad, first, sizeof quad);
    return quad;
}

/// `above` moves on by `step` pixels for each one below: 1 for a picture, 0 for four pixels of one colour.
void BlendRow(const Argb* above, std::size_t step, std::span<Argb> below)
{
    std::size_t index = 0;
    for (; index + 4 <= below.size(); index += 4)
    {
        const Quad blended = Over(QuadAt(above + index * step), QuadAt(below.data() + index));
        std::memcpy(below.data() + index, &blended, sizeof blended);
    }
    for (; index < below.size(); ++index)
        below[index] = Over(above[index * step], below[index]);
}

Argb Opaque(Argb red, Argb green, Argb blue)
{
    return 0xFF000000U | red << 16U | green << 8U | blue;
}

void Cover(std::span<Argb> pixels, Argb color)
{
    if (IsOpaque(color))
        std::ranges::fill(pixels, color);
    else if (color != 0)
        BlendRow(std::array{color, color, color, color}.data(), 0, pixels);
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

Picture PictureOf(const wxImage& image, bool isPremultiplied, int opacity)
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
        picture.pixels[index] =
            Scaled(isPremultiplied ? alpha << 24U | (color & 0xFFFFFFU) : Scaled(color, alpha),
                   static_cast<Argb>(opacity * 255 / 100));
    }
    return picture;
}

wxImage ImageOf(const Picture& picture)
{
    wxImage image(picture.size);
    image.InitAlpha();
    unsigned char* colors = image.GetData();
    unsigned char* alphas = image.GetAlpha();
    for (const Argb pixel : picture.pixels)
    {
        const Argb alpha = pixel >> 24U;
        *alphas++ = static_cast<unsigned char>(alpha);
        for (const unsigned shift : {16U, 8U, 0U})
            *colors++ = static_cast<unsigned char>(
                std::min(255U, (pixel >> shift & 255U) * 255 / std::max(alpha, 1U)));
    }
    return image;
}

void Raster::Copy(std::span<const Argb> source, const wxRect& part, wxPoint shift)
{
    for (int y = part.y; y < part.y + part.height; ++y)
        std::copy_n(RowOf(source, m_width, wxPoint(part.x, y) - shift, part.width).data(), part.width,
                    RowOf(m_pixels, m_width, {part.x, y}, part.width).data());
}

void Raster::Blend(const Picture& picture, wxPoint topLeft, const wxRect& part)
{
    for (int y = part.y; y < part.y + part.height; ++y)
        BlendRow(
            RowOf(std::span(picture.pixels), picture.size.x, wxPoint(part.x, y) - topLeft, part.width).data(),
            1, RowOf(m_pixels, m_width, {part.x, y}, part.width));
}

/// Only the ends of a row vary. Between them is a stretch of one colour.
void Raster::Blend(const RoundedBox& box, const wxRect& part)
{
    const wxRect& rect = box.rect;
    const int half = (std::min(rect.width, rect.height) + 1) / 2;
    const int radius = std::min(box.radius, half);
    for (int y = part.y; y < part.y + part.height; ++y)
    {
        const std::span<Argb> row = RowOf(m_pixels, m_width, {part.x, y}, part.width);
        const auto cover = [&](int from, int to, Argb color) {
            from = std::clamp(rect.x + from - part.x, 0, part.width);
            to = std::clamp(rect.x + to - part.x, from, part.width);
            Cover(row.subspan(static_cast<std::size_t>(from), static_cast<std::size_t>(to - from)), color);
        };
        const auto coverBothEnds = [&](int from, int to, Argb color) {
            cover(from, to, color);
            cover(std::max(to, rect.width - to), rect.width - from, color);
        };

        const int rows = std::min(y - rect.y, rect.GetBottom() - y);
        int column = 0;
        if (rows < radius)
        {
            const double height = radius - rows - 0.5;
            const double firstPlain = radius - HalfChord(radius - box.borderWidth - 0.5, height);
            for (column = std::max(0, static_cast<int>(radius - 0.5 - HalfChord(radius + 0.5, height)));
                 column < firstPlain; ++column)
            {
                const double across = radius - column - 0.5;
                coverBothEnds(column, column + 1,
                              ColorAt(box, radius - std::sqrt(across * across + height * height)));
            }
        }
        if (const int border = std::min(box.borderWidth, half); column < border)
            coverBothEnds(std::exchange(column, border), border, box.border);
        cover(column, rect.width - column, rows < box.borderWidth ? box.border : box.fill);
    }
}
