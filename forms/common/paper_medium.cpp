#include "forms/common/paper_medium.h"

#include <wx/dcprint.h>

namespace
{
/// A Windows printer need not blend, and then prints the clear parts of a sprite black.
bool CanBlend([[maybe_unused]] const wxDC& dc)
{
#ifdef __WXMSW__
    return dynamic_cast<const wxPrinterDC*>(&dc) == nullptr;
#else
    return true;
#endif
}

/// In a sprite's place it prints a cutting from an image of the finished drawing.
class OpaquePaperMedium : public PaperMedium
{
public:
    OpaquePaperMedium(wxDC& dc, const wxImage& finished) : PaperMedium(dc), m_finished(finished) {}

    using PaperMedium::Draw;
    void Draw(const std::shared_ptr<const Picture>& picture, wxPoint topLeft) override
    {
        if (const wxRect place = Overlap({topLeft, picture->size}, wxRect(m_finished.GetSize()));
            !place.IsEmpty())
            Dc().DrawBitmap(m_finished.GetSubImage(place), place.GetTopLeft());
    }

private:
    wxImage m_finished;
};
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
        return Draw(std::make_shared<const Picture>(std::move(picture)), box.rect.GetTopLeft());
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

void DrawOnPaper(wxDC& dc, const wxRect& area, const std::function<void(Medium&)>& draw)
{
    if (CanBlend(dc))
    {
        PaperMedium paper(dc);
        return draw(paper);
    }
    OpaquePaperMedium paper(dc, ImageDrawnBy(draw, {area.x + area.width, area.y + area.height}, *wxWHITE));
    draw(paper);
}
