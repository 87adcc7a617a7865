#include "forms/common/field_panel.h"

#include "forms/common/palette.h"

#include <wx/dcclient.h>
#include <wx/dcmemory.h>

namespace
{
void CopyRegion(wxDC& target, wxBitmap& source, const wxRegion& region)
{
    wxMemoryDC from(source);
    for (wxRegionIterator part(region); part.HaveRects(); ++part)
        target.Blit(part.GetRect().GetTopLeft(), part.GetRect().GetSize(), &from,
                    part.GetRect().GetTopLeft());
}
}

FieldPanel::FieldPanel(wxWindow* parent, Sprites& sprites, const FieldContent& content)
    : m_sprites(sprites), m_content(content)
{
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE,
           "field");
    SetMinSize(FromDIP(wxSize(360, 280)));
    Bind(wxEVT_PAINT, &FieldPanel::OnPaint, this);
    Bind(wxEVT_SIZE, &FieldPanel::OnSize, this);
}

/// GTK counts a window in scaled pixels, and Windows in real ones. The bitmaps are always in real ones.
wxSize FieldPanel::Pixels() const
{
    wxSize pixels = GetClientSize() * GetContentScaleFactor();
    pixels.IncTo({1, 1});
    return pixels;
}

Point FieldPanel::ToUnits(wxPoint position) const
{
    const auto factor = static_cast<int>(GetContentScaleFactor());
    return m_view.ToUnits(position * factor);
}

wxPoint FieldPanel::ToPosition(Point point) const
{
    return m_view.ToPixel(point) / static_cast<int>(GetContentScaleFactor());
}

void FieldPanel::LookAt(Point centre)
{
    m_camera.LookAt(centre);
    UpdateView();
}

void FieldPanel::ZoomBy(double factor, Point anchor)
{
    m_camera.ZoomBy(factor, anchor);
    UpdateView();
}

void FieldPanel::UpdateView()
{
    const double factor = GetDPIScaleFactor();
    const wxRect area = wxRect(Pixels()).Deflate(static_cast<int>(m_margin * factor));
    const View view = m_camera.ViewIn(area, m_content.FieldCells(), m_smallestCell * factor);
    if (std::exchange(m_view, view) == view)
        return;
    m_isBackdropStale = true;
    Refresh(false);
}

void FieldPanel::RedrawAll()
{
    UpdateView();
    m_isBackdropStale = true;
    Refresh(false);
}

void FieldPanel::RedrawPieces()
{
    if (m_isBackdropStale)
        return;  // a full repaint is on its way
    const auto factor = static_cast<int>(GetContentScaleFactor());
    const wxRegion changed = Compose();
    for (wxRegionIterator part(changed); part.HaveRects(); ++part)
        RefreshRect(wxRect(part.GetRect().GetTopLeft() / factor, part.GetRect().GetBottomRight() / factor),
                    false);
}

wxRegion FieldPanel::Compose()
{
    std::vector<Mark> marks;
    Canvas tracer(marks, m_view, m_sprites);
    DrawForeground(tracer);
    std::ranges::sort(marks, {}, &Mark::look);

    wxRegion changed;
    if (m_isBackdropStale)
    {
        ComposeBackdrop();
        changed.Union(wxRect(Pixels()));
    }
    else
    {
        std::vector<Mark> different;
        std::ranges::set_symmetric_difference(marks, m_marks, std::back_inserter(different), {}, &Mark::look,
                                              &Mark::look);
        for (Mark& mark : different)
            if (!mark.box.Intersect(wxRect(Pixels())).IsEmpty())
                changed.Union(mark.box);
    }
    m_marks = std::move(marks);
    if (changed.IsEmpty())
        return changed;

    wxMemoryDC dc(m_frame);
    CopyRegion(dc, m_backdrop, changed);
    dc.SetDeviceClippingRegion(changed);
    Canvas canvas(dc, m_view, m_sprites, changed);
    DrawForeground(canvas);
    return changed;
}

void FieldPanel::ComposeBackdrop()
{
    if (!m_frame.IsOk() || m_frame.GetSize() != Pixels())
    {
        m_frame.Create(Pixels(), 24);
        m_backdrop.Create(Pixels(), 24);
    }
    wxMemoryDC dc(m_backdrop);
    dc.SetBackground(SurroundColor());
    dc.Clear();
    Canvas canvas(dc, m_view, m_sprites, wxRect(Pixels()));
    m_content.DrawBackdrop(canvas);
    m_isBackdropStale = false;
}

void FieldPanel::DrawForeground(Canvas& canvas) const
{
    m_content.DrawPieces(canvas);
    if (!m_banner.empty())
        canvas.Label(m_banner, Between(VisibleTopLeft(), VisibleBottomRight(), 0.5), 40 * Dip());
}

void FieldPanel::OnPaint(wxPaintEvent& /*event*/)
{
    wxPaintDC dc(this);
    if (m_isBackdropStale)
        Compose();
    if (GetContentScaleFactor() == 1)
        CopyRegion(dc, m_frame, GetUpdateRegion());
    else
    {
        dc.SetUserScale(1 / GetContentScaleFactor(), 1 / GetContentScaleFactor());
        dc.DrawBitmap(m_frame, 0, 0);
    }
}

void FieldPanel::OnSize(wxSizeEvent& event)
{
    RedrawAll();
    event.Skip();
}
