#include "forms/common/field_panel.h"

#include "forms/common/palette.h"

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

/// GTK counts a window in scaled pixels, and Windows in real ones. The frame is always in real ones.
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
    View view = m_camera.ViewIn(area, m_content.FieldCells(), m_smallestCell * factor);
    view.density = factor;
    if (std::exchange(m_view, view) == view)
        return;
    m_isBackdropStale = true;
    Refresh(false);
}

void FieldPanel::RedrawAll()
{
    UpdateView();
    m_backdropView.reset();
    m_isBackdropStale = true;
    Refresh(false);
}

void FieldPanel::RedrawPieces()
{
    if (m_isBackdropStale)
        return;  // a full repaint is on its way
    Trace trace = TraceForeground();
    const Damage damage(m_trace, trace);
    m_trace = std::move(trace);
    if (damage.Parts().empty())
        return;

    for (const wxRect& part : damage.Parts())
        Raster(m_frame->Pixels(), m_frame->GetSize().x).Copy(m_backdrop, part);
    ScreenMedium screen(*m_frame, damage);
    Canvas canvas(screen, m_view, m_sprites);
    DrawForeground(canvas);
    Present(damage);
}

void FieldPanel::Present(const Damage& damage)
{
    if (CanDrawAtOnce())
    {
        m_frame->CopyTo(m_dc ? *m_dc : m_dc.emplace(this), damage.Parts(), GetContentScaleFactor());
#ifdef __WXMSW__
        m_dc.reset();  // Windows only lends it
#endif
        return;
    }
    const auto factor = static_cast<int>(GetContentScaleFactor());
    for (const wxRect& part : damage.Parts())
        RefreshRect(wxRect(part.GetTopLeft() / factor, part.GetBottomRight() / factor), false);
}

Trace FieldPanel::TraceForeground() const
{
    Trace trace(m_frame->GetSize());
    Canvas tracer(trace, m_view, m_sprites);
    DrawForeground(tracer);
    return trace;
}

/// If the view has only moved, puts what still shows of the old backdrop in the frame, and says where.
wxRect FieldPanel::ScrollBackdrop()
{
    if (!m_backdropView || m_backdropView->scale != m_view.scale)
        return {};
    const wxSize size = m_frame->GetSize();
    const wxPoint shift = m_view.origin - m_backdropView->origin;
    const wxRect kept = wxRect(size) * wxRect(shift, size);
    if (kept.IsEmpty())
        return {};
    Raster(m_frame->Pixels(), size.x).Copy(m_backdrop, kept, shift);
    return kept;
}

void FieldPanel::ComposeAll()
{
    if (!m_frame || m_frame->GetSize() != Pixels())
    {
        m_backdropView.reset();
        m_frame.reset();
        m_frame = std::make_unique<Surface>(Pixels());
    }
    const wxSize size = m_frame->GetSize();
    {
        const Damage exposed(size, ScrollBackdrop());
        ScreenMedium screen(*m_frame, exposed);
        screen.Draw(RoundedBox{.rect = wxRect(size), .fill = ArgbOf(SurroundColor())});
        Canvas backdrop(screen, m_view, m_sprites);
        m_content.DrawBackdrop(backdrop);
    }
    m_backdrop.assign(m_frame->Pixels().begin(), m_frame->Pixels().end());
    m_backdropView = m_view;

    const Damage all(size);
    ScreenMedium screen(*m_frame, all);
    Canvas foreground(screen, m_view, m_sprites);
    DrawForeground(foreground);
    m_trace = TraceForeground();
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
    m_dc.reset();
    wxPaintDC dc(this);
    if (m_frame && m_frame->GetSize() != Pixels())  // as on a move to a display with another scaling
        RedrawAll();
    if (m_isBackdropStale)
        ComposeAll();
    m_frame->CopyTo(dc, std::array{wxRect(m_frame->GetSize())}, GetContentScaleFactor());
}

void FieldPanel::OnSize(wxSizeEvent& event)
{
    RedrawAll();
    event.Skip();
}
