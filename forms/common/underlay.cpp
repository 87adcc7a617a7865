#include "forms/common/underlay.h"

void Underlay::Uncover(Raster frame, const Damage& damage)
{
    constexpr int side = Trace::kSide;
    for (const wxRect& part : damage.Parts())
        for (int y = part.y; y < part.y + part.height; y += side)
            for (int x = part.x; x < part.x + part.width; x += side)
            {
                const wxSize size(std::min(side, part.x + part.width - x),
                                  std::min(side, part.y + part.height - y));
                const auto [square, isNew] = m_squares.try_emplace(Packed(x, y));
                Raster kept(square->second, side);
                if (isNew)
                    kept.Copy(frame, {{x, y}, size}, {0, 0});
                else
                    frame.Copy(kept, wxRect(size), {x, y});
            }
}
