// Opaque pixels that both a Raster and a device context can draw on.
#pragma once

#include "forms/common/raster.h"

#include <memory>
#include <wx/dc.h>

class Surface
{
public:
    /// It starts black. Given a window's device context, it lives in memory that the X server can read
    /// without a copy.
    explicit Surface(wxSize size, wxDC* window = nullptr);
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    ~Surface();

    wxSize GetSize() const { return m_size; }

    /// Up to date with all that a device context has drawn.
    std::span<Argb> Pixels();
    Raster AsRaster() { return {Pixels(), m_size.x}; }
    Picture ToPicture() { return {m_size, {Pixels().begin(), Pixels().end()}}; }

    /// It must not outlive the surface.
    std::unique_ptr<wxDC> NewDc();

    /// Copies parts to a window whose device context counts `scale` real pixels as one.
    void CopyTo(wxDC& window, std::span<const wxRect> parts, double scale);

private:
    struct Native;

    wxSize m_size;
    std::unique_ptr<Native> m_native;
};

/// Whether a window can be drawn on outside its paint event, which on GTK costs far more than the drawing.
bool CanDrawAtOnce();
