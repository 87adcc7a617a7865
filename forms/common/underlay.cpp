#include "forms/common/underlay.h"

void Underlay::Uncover(Raster frame, const Damage& damage)
{
    for (const wxRect& part : damage.Parts())
        for (int y = part.y; y < part.y + part.height; y += kSquareSide)
            for (int x = part.x; x < part.x + part.width; x += kSquareSide)
            {
                const wxRect place = Overlap({x, y, kSquareSide, kSquareSide}, part);
                std::unique_ptr<Square>& kept = m_kept[m_squares.IndexOf({x / kSquareSide, y / kSquareSide})];
                if (kept)
                    frame.Copy({kept->pixels, kSquareSide}, wxRect(place.GetSize()), {x, y});
                else
                {
                    kept = std::make_unique<Square>();
                    Raster(kept->pixels, kSquareSide).Copy(frame, place, {0, 0});
                }
            }
}
