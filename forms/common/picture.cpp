#include "forms/common/picture.h"

#include <algorithm>

namespace
{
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
