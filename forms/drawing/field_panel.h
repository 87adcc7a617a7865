// The window that a field is drawn in.
#pragma once

#include "forms/drawing/canvas.h"

#include <chrono>
#include <memory>
#include <wx/dcmemory.h>
#include <wx/window.h>

/// It draws what does not move once, into the backdrop. For each frame, it finds where the pieces have
/// changed, restores the backdrop there, and draws the pieces over it.
class FieldPanel : public wxWindow
{
public:
    explicit FieldPanel(wxWindow* parent);

    void RedrawPieces();
    void RedrawAll();

    /// In device-independent pixels. Smaller cells are magnified, and the view then scrolls.
    void SetSmallestCell(int size) { m_smallestCell = size; }
    void SetMargin(int size) { m_margin = size; }
    /// It is kept free as long as that leaves half of the width.
    void SetRoomAtRight(int size) { m_roomAtRight = size; }
    void LookAt(Point centre);
    void PanBy(Point distance) { LookAt(m_camera.Centre() + distance); }
    void ZoomBy(double factor, Point anchor);

    /// Converts the position of a mouse event.
    Point ToUnits(wxPoint position) const { return m_view.ToUnits(position * PixelsPerPosition()); }
    wxPoint ToPosition(Point point) const { return m_view.ToPixel(point) / PixelsPerPosition(); }
    Cell CellAt(wxPoint position) const { return CellScale(Cells()).CellAt(ToUnits(position)); }
    Point VisibleTopLeft() const { return ToUnits({0, 0}); }
    Point VisibleBottomRight() const { return ToUnits(wxPoint() + GetClientSize()); }
    Point ViewCentre() const { return m_camera.Centre(); }

    /// The length of one device-independent pixel.
    double Dip() const { return m_view.Dip(); }

protected:
    virtual Size Cells() const = 0;
    virtual void DrawBackdrop(Canvas& canvas) const = 0;
    virtual bool HasPlainBackdrop() const { return false; }
    virtual void DrawPieces(Canvas& canvas) const = 0;

private:
    struct Sheet
    {
        explicit Sheet(wxSize pixels) : bitmap(NewSheet(pixels)), dc(bitmap) {}

        wxBitmap bitmap;
        wxMemoryDC dc;
    };

    void OnPaint(wxPaintEvent& event);
    void OnSize(wxSizeEvent& event);
    void OnWindowsKey(wxKeyEvent& event);
    void OnFocus(wxFocusEvent& event);

    /// GTK counts a window in scaled pixels, and Windows in real ones. The sheets are always in real ones.
    int PixelsPerPosition() const { return static_cast<int>(GetContentScaleFactor()); }
    wxSize Pixels() const;
    void UpdateView();

    void ComposeAll();
    wxRegion ScrollBackdrop();
    Marks MarksOfPieces();
    void DrawWithin(const wxRegion& region, void (FieldPanel::*draw)(Canvas&) const);

    Sprites m_sprites;
    Camera m_camera;
    View m_view;
    int m_smallestCell = 0;
    int m_margin = 12;
    int m_roomAtRight = 0;
    std::chrono::steady_clock::time_point m_lastTab;
    bool m_showsFocus = false;
    std::unique_ptr<Sheet> m_backdrop;
    std::unique_ptr<Sheet> m_frame;   ///< The backdrop with the pieces on it.
    std::optional<View> m_drawnView;  ///< That of the sheets; none once the backdrop has changed.
    Marks m_marks;                    ///< Of the pieces in the frame.
};

/// For one notch of the wheel, or one press of a key.
inline constexpr double kZoomStep = 1.35;

/// None unless the key is one of those that zoom: +, -, Page Up and Page Down.
std::optional<double> ZoomFactorOf(int keyCode);
/// A step for each notch of a wheel. A touchpad turns it by small parts of one.
double ZoomFactorOf(const wxMouseEvent& wheel);
