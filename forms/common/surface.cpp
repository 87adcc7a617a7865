#include "forms/common/surface.h"

#ifdef __WXMSW__

#include <stdexcept>
#include <wx/msw/dc.h>
#include <wx/msw/private.h>

struct Surface::Native
{
    void* bits = nullptr;
    AutoHBITMAP bitmap;
    MemoryHDC dc;  // declared last, so that it lets go of the bitmap first
};

Surface::Surface(wxSize size) : m_size(size), m_native(std::make_unique<Native>())
{
    const BITMAPINFO topDown{{sizeof(BITMAPINFOHEADER), size.x, -size.y, 1, 32, BI_RGB}};
    m_native->bitmap.Init(CreateDIBSection(nullptr, &topDown, DIB_RGB_COLORS, &m_native->bits, nullptr, 0));
    if (m_native->bits == nullptr)
        throw std::runtime_error("there is not enough memory for a window of this size");
    SelectObject(m_native->dc, m_native->bitmap);
}

std::span<Argb> Surface::Pixels()
{
    GdiFlush();
    return {static_cast<Argb*>(m_native->bits), static_cast<std::size_t>(m_size.x * m_size.y)};
}

std::unique_ptr<wxDC> Surface::NewDc()
{
    SelectClipRgn(m_native->dc, nullptr);
    SetBkMode(m_native->dc, TRANSPARENT);
    return std::make_unique<wxDCTemp>(static_cast<HDC>(m_native->dc), m_size);
}

void Surface::CopyTo(wxDC& window, std::span<const wxRect> parts, double /*scale*/)
{
    for (const wxRect& part : parts)
        BitBlt(window.GetHDC(), part.x, part.y, part.width, part.height, m_native->dc, part.x, part.y,
               SRCCOPY);
}

bool CanDrawAtOnce()
{
    return true;
}

#else

#include <cairo.h>
#include <wx/dcgraph.h>
#include <wx/graphics.h>
#include <wx/utils.h>

struct Surface::Native
{
    std::vector<Argb> pixels;

    /// A new one for each use, so that Cairo keeps no copy of pixels that then change behind its back.
    auto NewImage(wxSize size)
    {
        auto* bytes = static_cast<unsigned char*>(static_cast<void*>(pixels.data()));
        return std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>(
            cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_RGB24, size.x, size.y, 4 * size.x),
            cairo_surface_destroy);
    }
};

Surface::Surface(wxSize size) : m_size(size), m_native(std::make_unique<Native>())
{
    m_native->pixels.resize(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
}

std::span<Argb> Surface::Pixels()
{
    return m_native->pixels;
}

std::unique_ptr<wxDC> Surface::NewDc()
{
    cairo_t* cairo = cairo_create(m_native->NewImage(m_size).get());
    wxGraphicsContext* context = wxGraphicsContext::CreateFromNative(cairo);
    cairo_destroy(cairo);  // the context has its own reference
    context->EnableOffset();
    return std::make_unique<wxGCDC>(context);
}

void Surface::CopyTo(wxDC& window, std::span<const wxRect> parts, double scale)
{
    auto* cairo = static_cast<cairo_t*>(window.GetGraphicsContext()->GetNativeContext());
    if (cairo == nullptr)
        return;  // the window is not on the screen yet
    cairo_save(cairo);
    cairo_scale(cairo, 1 / scale, 1 / scale);
    cairo_set_source_surface(cairo, m_native->NewImage(m_size).get(), 0, 0);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    for (const wxRect& part : parts)
        cairo_rectangle(cairo, part.x, part.y, part.width, part.height);
    cairo_fill(cairo);
    cairo_restore(cairo);
    cairo_surface_flush(cairo_get_target(cairo));
}

bool CanDrawAtOnce()
{
    return wxGetDisplayInfo().type == wxDisplayX11;
}

#endif

Surface::~Surface() = default;
