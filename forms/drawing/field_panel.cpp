#include "forms/drawing/field_panel.h"

#include "forms/drawing/palette.h"

#include <wx/dcclient.h>
#include <wx/toplevel.h>

namespace
{
void CopyPart(wxDC& from, wxDC& to, const wxRect& part)
{
    to.Blit(part.GetTopLeft(), part.GetSize(), &from, part.GetTopLeft());
}
}

FieldPanel::FieldPanel(wxWindow* parent)
{
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE,
           "field");
    // Each wxPaintDC starts with these, and the theme's own are slow to look up.
    SetOwnFont(GetFont());
    SetOwnForegroundColour(*wxWHITE);
    SetOwnBackgroundColour(SurroundColor());
    SetMinSize(FromDIP(wxSize(360, 280)));
    Bind(wxEVT_PAINT, &FieldPanel::OnPaint, this);
    Bind(wxEVT_SIZE, &FieldPanel::OnSize, this);
    for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS})
        Bind(type, &FieldPanel::OnFocus, this);
    wxGetTopLevelParent(parent)->Bind(wxEVT_CHAR_HOOK, &FieldPanel::OnWindowsKey, this);
}

wxSize FieldPanel::Pixels() const
{
    wxSize pixels = GetClientSize() * PixelsPerPosition();
    pixels.IncTo({1, 1});
    return pixels;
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
    const double density = GetDPIScaleFactor();
    wxRect area = wxRect(Pixels()).Deflate(static_cast<int>(m_margin * density));
    area.width -= std::min(area.width / 2, static_cast<int>(m_roomAtRight * density));
    View view = m_camera.ViewIn(area, Cells(), m_smallestCell * density);
    view.density = density;
    if (std::exchange(m_view, view) == view)
        return;
    if (!m_drawnView || m_drawnView->scale != view.scale || !HasPlainBackdrop())
        return Refresh(false);
    m_drawnView = view;
    RedrawPieces();
}

void FieldPanel::RedrawAll()
{
    m_drawnView.reset();
    UpdateView();
    Refresh(false);
}

void FieldPanel::RedrawPieces()
{
    if (m_drawnView != m_view)
        return;  // a full repaint is on its way
    Marks marks = MarksOfPieces();
    wxRegion changed = ChangedRegion(m_marks, marks);
    m_marks = std::move(marks);
    if (changed.IsEmpty())
        return;
    for (wxRegionIterator part(changed); part; ++part)
    {
        const wxRect rect = part.GetRect();
        CopyPart(m_backdrop->dc, m_frame->dc, rect);
        RefreshRect({rect.GetTopLeft() / PixelsPerPosition(), rect.GetBottomRight() / PixelsPerPosition()},
                    false);
    }
    DrawWithin(changed, &FieldPanel::DrawPieces);
}

Marks FieldPanel::MarksOfPieces()
{
    Marks marks;
    Canvas canvas(m_frame->dc, m_view, m_sprites, [&](const Mark& mark) {
        if (!mark.isCover)
            marks.push_back(mark);
        return false;
    });
    DrawPieces(canvas);
    return marks;
}

void FieldPanel::DrawWithin(const wxRegion& region, void (FieldPanel::*draw)(Canvas&) const)
{
    m_frame->dc.DestroyClippingRegion();
    m_frame->dc.SetDeviceClippingRegion(region);
    {
        Canvas canvas(m_frame->dc, m_view, m_sprites,
                      [&](const Mark& mark) { return region.Contains(mark.box) != wxOutRegion; });
        (this->*draw)(canvas);
    }
    m_frame->dc.DestroyClippingRegion();
}

/// If the view has only moved, puts what still shows of the backdrop into the frame. Returns the rest.
wxRegion FieldPanel::ScrollBackdrop()
{
    const wxSize size = m_frame->bitmap.GetSize();
    wxRegion exposed{wxRect(size)};
    if (m_drawnView && m_drawnView->scale == m_view.scale)
    {
        const wxPoint shift = m_view.origin - m_drawnView->origin;
        m_frame->dc.Blit(shift, size, &m_backdrop->dc, {0, 0});
        exposed.Subtract(wxRect(shift, size));
    }
    return exposed;
}

void FieldPanel::ComposeAll()
{
    const wxRect whole(m_frame->bitmap.GetSize());
    const wxRegion exposed = ScrollBackdrop();
    m_frame->dc.SetPen(*wxTRANSPARENT_PEN);
    m_frame->dc.SetBrush(SurroundColor());
    for (wxRegionIterator part(exposed); part; ++part)
        m_frame->dc.DrawRectangle(part.GetRect());
    DrawWithin(exposed, &FieldPanel::DrawBackdrop);
    CopyPart(m_frame->dc, m_backdrop->dc, whole);
    m_drawnView = m_view;

    m_marks = MarksOfPieces();
    DrawWithin(whole, &FieldPanel::DrawPieces);
}

void FieldPanel::OnPaint(wxPaintEvent& /*event*/)
{
    wxPaintDC dc(this);
    if (!m_frame || m_frame->bitmap.GetSize() != Pixels())
    {
        m_frame = std::make_unique<Sheet>(Pixels());
        m_backdrop = std::make_unique<Sheet>(Pixels());
        m_drawnView.reset();
        UpdateView();  // a move to a display with another scaling sends no size event
    }
    if (m_drawnView != m_view)
        ComposeAll();
    dc.SetUserScale(1.0 / PixelsPerPosition(), 1.0 / PixelsPerPosition());
    CopyPart(m_frame->dc, dc, wxRect(Pixels()));
    if (!m_showsFocus)
        return;
    dc.SetPen(wxPen(HighlightColor(), 2 * FromDIP(2) * PixelsPerPosition()));
    dc.SetBrush(*wxTRANSPARENT_BRUSH);
    dc.DrawRectangle(wxRect(Pixels()));
}

/// Wayland does not tell a program which keys are down, so Tab is noted as it goes by.
void FieldPanel::OnWindowsKey(wxKeyEvent& event)
{
    event.Skip();
    if (event.GetKeyCode() == WXK_TAB)
        m_lastTab = std::chrono::steady_clock::now();
}

/// A ring round every game would only distract, so it shows when Tab has brought the focus here.
void FieldPanel::OnFocus(wxFocusEvent& event)
{
    event.Skip();
    const bool showsFocus = event.GetEventType() == wxEVT_SET_FOCUS &&
                            std::chrono::steady_clock::now() - m_lastTab < std::chrono::milliseconds(250);
    if (std::exchange(m_showsFocus, showsFocus) != showsFocus)
        Refresh(false);
}

void FieldPanel::OnSize(wxSizeEvent& event)
{
    RedrawAll();
    event.Skip();
}

double ZoomFactorOf(const wxMouseEvent& wheel)
{
    const double notches = static_cast<double>(wheel.GetWheelRotation()) / wheel.GetWheelDelta();
    return wheel.GetWheelAxis() == wxMOUSE_WHEEL_VERTICAL ? std::pow(kZoomStep, notches) : 1;
}

std::optional<double> ZoomFactorOf(int keyCode)
{
    if (keyCode == '+' || keyCode == '=' || keyCode == WXK_NUMPAD_ADD || keyCode == WXK_PAGEUP)
        return kZoomStep;
    if (keyCode == '-' || keyCode == WXK_NUMPAD_SUBTRACT || keyCode == WXK_PAGEDOWN)
        return 1 / kZoomStep;
    return std::nullopt;
}
