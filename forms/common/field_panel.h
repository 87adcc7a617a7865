// The window that a field is drawn in.
#pragma once

#include "forms/common/canvas.h"
#include "forms/common/underlay.h"

#include <chrono>
#include <wx/dcclient.h>
#include <wx/window.h>

/// What a field shows.
class FieldContent
{
public:
    virtual Size FieldCells() const = 0;
    virtual void DrawBackdrop(Canvas& canvas) const = 0;
    virtual void DrawPieces(Canvas& canvas) const = 0;

protected:
    ~FieldContent() = default;
};

/// Keeps the finished frame as pixels, and redraws only where the pieces have changed.
class FieldPanel : public wxWindow
{
public:
    FieldPanel(wxWindow* parent, Sprites& sprites, const FieldContent& content);

    void RedrawPieces();
    void RedrawAll();

    /// Large text over the middle of the field, such as "Paused"; empty for none.
    void SetBanner(const wxString& text) { m_banner = text; }

    /// In device-independent pixels. Smaller cells are magnified, and the view then scrolls.
    void SetSmallestCell(int size) { m_smallestCell = size; }
    void SetMargin(int size) { m_margin = size; }
    void LookAt(Point centre);
    void PanBy(Point distance) { LookAt(m_camera.Centre() + distance); }
    void ZoomBy(double factor, Point anchor);

    /// Like LookAt, but shown at once, without a paint event. It is for moves that come once a frame.
    void GlideTo(Point centre);

    /// Converts the position of a mouse event.
    Point ToUnits(wxPoint position) const;
    wxPoint ToPosition(Point point) const;
    Point VisibleTopLeft() const { return ToUnits({0, 0}); }
    Point VisibleBottomRight() const { return ToUnits(wxPoint() + GetClientSize()); }
    Point ViewCentre() const { return m_camera.Centre(); }

    /// The length of one device-independent pixel.
    double Dip() const { return m_view.Dip(); }

private:
#ifdef __WXGTK__
    void DoClientToScreen(int* x, int* y) const override;

    mutable wxPoint m_screenOrigin;
    mutable std::chrono::steady_clock::time_point m_screenOriginDue;
#endif

    void OnPaint(wxPaintEvent& event);
    void OnSize(wxSizeEvent& event);

    wxSize Pixels() const;
    View CameraView();
    void UpdateView();
    bool IsBackdropStale() const { return m_backdropView != m_view; }
    wxRect ScrollBackdrop();
    void ComposeBackdrop();
    Damage LiftPieces(Trace next);
    Damage ComposePieces();
    void Present(const Damage& damage);
    void DrawForeground(Canvas& canvas) const;

    Sprites& m_sprites;
    const FieldContent& m_content;
    Camera m_camera;
    View m_view;
    int m_smallestCell = 0;
    int m_margin = 12;
    wxString m_banner;
    std::unique_ptr<Surface> m_frame;
    std::optional<View> m_backdropView;  ///< That of the frame's backdrop; none once the content has changed.
    Underlay m_underlay;
    Trace m_trace;                   ///< Of the pieces in the frame.
    std::optional<wxClientDC> m_dc;  ///< On GTK it is dear to make, so it lasts until the next paint event.
};
