#include "forms/common/medium.h"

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

wxImage ImageDrawnBy(const std::function<void(Medium&)>& draw, wxSize size, const wxColour& ground)
{
    Surface surface(size);
    const Damage all(size);
    ScreenMedium screen(surface, all);
    screen.Draw(RoundedBox{.rect = wxRect(size), .fill = ArgbOf(ground)});
    draw(screen);
    Picture picture = surface.ToPicture();
    for (Argb& pixel : picture.pixels)
        pixel |= 0xFF000000U;  // a device context leaves anything there
    wxImage image = ImageOf(picture);
    image.ClearAlpha();
    return image;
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
