#include "forms/common/medium.h"

#include <wx/bitmap.h>
#include <wx/brush.h>
#include <wx/pen.h>
#include <wx/region.h>

namespace
{
template <class Visit>
void ForPartsOf(const wxRect& box, const Damage& damage, Visit visit)
{
    for (const wxRect& part : damage.Parts())
        if (const wxRect common = Overlap(part, box); !common.IsEmpty())
            visit(common);
}

}

void SelectPenAndFill(wxDC& dc, Argb pen, int penWidth, Argb fill)
{
    dc.SetPen(penWidth > 0 ? wxPen(ColorOf(pen), penWidth) : *wxTRANSPARENT_PEN);
    dc.SetBrush(fill != 0 ? wxBrush(ColorOf(fill)) : *wxTRANSPARENT_BRUSH);
}

wxDC& ScreenMedium::Dc()
{
    if (!m_dc)
    {
        wxRegion region;
        for (const wxRect& part : m_damage.Parts())
            region.Union(part);
        m_dc = m_surface.NewDc();
        m_dc->SetDeviceClippingRegion(region);
    }
    return *m_dc;
}

void ScreenMedium::Draw(const RoundedBox& box)
{
    Raster raster = m_surface.AsRaster();
    ForPartsOf(box.rect, m_damage, [&](const wxRect& part) { raster.Blend(box, part); });
}

void ScreenMedium::Draw(const std::shared_ptr<const Picture>& picture, wxPoint topLeft)
{
    Raster raster = m_surface.AsRaster();
    ForPartsOf({topLeft, picture->size}, m_damage,
               [&](const wxRect& part) { raster.Blend(*picture, topLeft, part); });
}

void PaperMedium::Draw(const RoundedBox& box)
{
    if (!IsOpaque(box.fill))
    {
        const wxSize size = box.rect.GetSize();
        Picture picture{
            size, std::vector<Argb>(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y))};
        RoundedBox atOrigin = box;
        atOrigin.rect = wxRect(size);
        Raster(picture.pixels, size.x).Blend(atOrigin, atOrigin.rect);
        return m_dc.DrawBitmap(ImageOf(picture), box.rect.GetTopLeft(), true);
    }
    SelectPenAndFill(m_dc, box.border, box.borderWidth, box.fill);
    if (box.radius == 0 && box.borderWidth == 0)
        m_dc.DrawRectangle(box.rect);
    else
        m_dc.DrawRoundedRectangle(wxRect(box.rect).Deflate(box.borderWidth / 2),
                                  std::max(0, box.radius - box.borderWidth / 2));
}

void PaperMedium::Draw(const std::shared_ptr<const Picture>& picture, wxPoint topLeft)
{
    wxBitmap& bitmap = m_bitmaps[picture];
    if (!bitmap.IsOk())
        bitmap = ImageOf(*picture);
    m_dc.DrawBitmap(bitmap, topLeft, true);
}
