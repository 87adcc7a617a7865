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

#ifdef __WXGTK__
/// wxGTK asks at every move of the mouse, and each true answer takes a round trip to the X server.
void FieldPanel::DoClientToScreen(int* x, int* y) const
{
    if (const auto now = std::chrono::steady_clock::now(); now >= m_screenOriginDue)
    {
        m_screenOriginDue = now + std::chrono::milliseconds(100);
        m_screenOrigin = {};
        wxWindow::DoClientToScreen(&m_screenOrigin.x, &m_screenOrigin.y);
    }
    if (x != nullptr)
        *x += m_screenOrigin.x;
    if (y != nullptr)
        *y += m_screenOrigin.y;
}
#endif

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

void FieldPanel::GlideTo(Point centre)
{
    if (IsBackdropStale())
        return LookAt(centre);  // a full repaint is on its way
    m_camera.LookAt(centre);
    m_view = CameraView();
    if (IsBackdropStale())
    {
        ComposeBackdrop();
        ComposePieces();
        Present(Damage(m_frame->GetSize()));
    }
}

void FieldPanel::ZoomBy(double factor, Point anchor)
{
    m_camera.ZoomBy(factor, anchor);
    UpdateView();
}

View FieldPanel::CameraView()
{
    const double factor = GetDPIScaleFactor();
    const wxRect area = wxRect(Pixels()).Deflate(static_cast<int>(m_margin * factor));
    View view = m_camera.ViewIn(area, m_content.FieldCells(), m_smallestCell * factor);
    view.density = factor;
    return view;
}

void FieldPanel::UpdateView()
{
    if (const View view = CameraView(); std::exchange(m_view, view) != view)
        Refresh(false);
}

void FieldPanel::RedrawAll()
{
    UpdateView();
    m_backdropView.reset();
    Refresh(false);
}

void FieldPanel::RedrawPieces()
{
    if (IsBackdropStale())
        return;  // a full repaint is on its way
    if (const Damage damage = ComposePieces(); !damage.Parts().empty())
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

/// Bares the backdrop wherever the frame's pieces differ from the next ones.
Damage FieldPanel::LiftPieces(Trace next)
{
    Damage damage(m_trace, next);
    m_trace = std::move(next);
    if (!damage.Parts().empty())
        m_underlay.Uncover(m_frame->AsRaster(), damage);
    return damage;
}

Damage FieldPanel::ComposePieces()
{
    Trace trace(m_frame->GetSize());
    Canvas tracer(trace, m_view, m_sprites);
    DrawForeground(tracer);

    Damage damage = LiftPieces(std::move(trace));
    if (!damage.Parts().empty())
    {
        ScreenMedium screen(*m_frame, damage);
        Canvas canvas(screen, m_view, m_sprites);
        DrawForeground(canvas);
    }
    return damage;
}

/// If the view has only moved, moves the old backdrop with it, and says where that still shows.
wxRect FieldPanel::ScrollBackdrop()
{
    if (!m_backdropView || m_backdropView->scale != m_view.scale)
        return {};
    const wxSize size = m_frame->GetSize();
    const wxPoint shift = m_view.origin - m_backdropView->origin;
    const wxRect kept = Overlap(wxRect(size), wxRect(shift, size));
    if (kept.IsEmpty())
        return {};
    LiftPieces(Trace(size));
    Raster frame = m_frame->AsRaster();
    frame.Copy(frame, {kept.GetTopLeft() - shift, kept.GetSize()}, kept.GetTopLeft());
    return kept;
}

void FieldPanel::ComposeBackdrop()
{
    const wxSize size = m_frame->GetSize();
    const Damage exposed(size, ScrollBackdrop());
    m_backdropView.reset();
    m_underlay = Underlay(size);
    m_trace = Trace(size);

    ScreenMedium screen(*m_frame, exposed);
    screen.Draw(RoundedBox{.rect = wxRect(size), .fill = ArgbOf(SurroundColor())});
    Canvas canvas(screen, m_view, m_sprites);
    m_content.DrawBackdrop(canvas);
    m_backdropView = m_view;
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
    if (m_frame && m_frame->GetSize() != Pixels())
    {
        RedrawAll();  // a move to a display with another scaling sends no size event
        m_frame.reset();
    }
    if (!m_frame)
        m_frame = std::make_unique<Surface>(Pixels(), &dc);
    if (IsBackdropStale())
    {
        ComposeBackdrop();
        ComposePieces();
    }
    m_frame->CopyTo(dc, std::array{wxRect(m_frame->GetSize())}, GetContentScaleFactor());
}

void FieldPanel::OnSize(wxSizeEvent& event)
{
    RedrawAll();
    event.Skip();
}
