#include "forms/common/raster.h"

#include <algorithm>
#include <cmath>

namespace
{
/// Multiplies all four channels by `factor` / 255, two at a time, and rounds.
Argb Scaled(Argb color, Argb factor)
{
    constexpr Argb everyOther = 0x00FF00FFU;
    const auto scaled = [&](Argb pair) {
        const Argb product = pair * factor + 0x00800080U;
        return ((product + ((product >> 8U) & everyOther)) >> 8U) & everyOther;
    };
    return scaled(color & everyOther) | scaled((color >> 8U) & everyOther) << 8U;
}

Argb Over(Argb above, Argb below)
{
    return above + Scaled(below, 255 - (above >> 24U));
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
        for (Argb& pixel : pixels)
            pixel = Over(color, pixel);
}

template <class Pixel>
std::span<Pixel> RowOf(std::span<Pixel> pixels, int width, wxPoint first, int count)
{
    return pixels.subspan(static_cast<std::size_t>(first.y) * static_cast<std::size_t>(width) +
                              static_cast<std::size_t>(first.x),
                          static_cast<std::size_t>(count));
}

/// The colour of the pixel that is that many columns and rows in from the box's nearest corner.
Argb ColorAt(const RoundedBox& box, int radius, int columns, int rows)
{
    const double x = radius - columns - 0.5;
    const double y = radius - rows - 0.5;
    const double depth = x > 0 && y > 0 ? radius - std::sqrt(x * x + y * y) : std::min(columns, rows) + 0.5;
    const auto coverage = [&](int inset) {
        return static_cast<Argb>(255 * std::clamp(depth - inset + 0.5, 0.0, 1.0));
    };
    const Argb filled = coverage(box.borderWidth);
    return Scaled(box.fill, filled) + Scaled(box.border, coverage(0) - filled);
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

wxRect RoundedBox::Inside() const
{
    return wxRect(rect).Deflate(borderWidth + (radius + 2) / 3 + 1);
}

void Raster::Copy(std::span<const Argb> source, const wxRect& part)
{
    for (int y = part.y; y < part.y + part.height; ++y)
        std::ranges::copy(RowOf(source, m_width, {part.x, y}, part.width),
                          RowOf(m_pixels, m_width, {part.x, y}, part.width).begin());
}

void Raster::Blend(const Picture& picture, wxPoint topLeft, const wxRect& part)
{
    for (int y = part.y; y < part.y + part.height; ++y)
    {
        const auto above =
            RowOf(std::span(picture.pixels), picture.size.x, wxPoint(part.x, y) - topLeft, part.width);
        const auto below = RowOf(m_pixels, m_width, {part.x, y}, part.width);
        std::transform(above.begin(), above.end(), below.begin(), below.begin(), Over);
    }
}

/// Only the ends of a row vary. Between them is a stretch of one colour.
void Raster::Blend(const RoundedBox& box, const wxRect& part)
{
    const wxRect& rect = box.rect;
    const int radius = std::min(box.radius, (std::min(rect.width, rect.height) + 1) / 2);
    const int end = part.x + part.width;
    for (int y = part.y; y < part.y + part.height; ++y)
    {
        const int rows = std::min(y - rect.y, rect.GetBottom() - y);
        const int varying = std::max(box.borderWidth, rows < radius ? radius : 0);
        const int left = std::clamp(rect.x + varying, part.x, end);
        const int right = std::clamp(rect.x + rect.width - varying, left, end);
        Cover(RowOf(m_pixels, m_width, {left, y}, right - left),
              rows < box.borderWidth ? box.border : box.fill);
        for (const auto& [from, to] : {std::pair(part.x, left), std::pair(right, end)})
            for (int x = from; Argb & pixel : RowOf(m_pixels, m_width, {from, y}, to - from))
            {
                pixel = Over(ColorAt(box, radius, std::min(x - rect.x, rect.GetRight() - x), rows), pixel);
                ++x;
            }
    }
}
