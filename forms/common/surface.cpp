#include "forms/common/surface.h"

#include <stdexcept>

namespace
{
constexpr const char* kTooLarge = "there is not enough memory for a window of this size";
}

#ifdef __WXMSW__
#include <wx/msw/dc.h>
#include <wx/msw/private.h>

struct Surface::Native
{
    void* bits = nullptr;
    AutoHBITMAP bitmap;
    MemoryHDC dc;  // declared last, so that it lets go of the bitmap first
};

Surface::Surface(wxSize size, wxDC* /*window*/) : m_size(size), m_native(std::make_unique<Native>())
{
    const BITMAPINFO topDown{{sizeof(BITMAPINFOHEADER), size.x, -size.y, 1, 32, BI_RGB}};
    m_native->bitmap.Init(CreateDIBSection(nullptr, &topDown, DIB_RGB_COLORS, &m_native->bits, nullptr, 0));
    if (m_native->bits == nullptr)
        throw std::runtime_error(kTooLarge);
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

namespace
{
/// None until the window is on the screen.
cairo_t* CairoOf(wxDC& window)
{
    return static_cast<cairo_t*>(window.GetGraphicsContext()->GetNativeContext());
}
}

struct Surface::Native
{
    std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> image{nullptr, cairo_surface_destroy};
};

Surface::Surface(wxSize size, wxDC* window) : m_size(size), m_native(std::make_unique<Native>())
{
    cairo_t* cairo = window == nullptr ? nullptr : CairoOf(*window);
    m_native->image.reset(cairo == nullptr
                              ? cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y)
                              : cairo_surface_create_similar_image(cairo_get_target(cairo),
                                                                   CAIRO_FORMAT_RGB24, size.x, size.y));
    if (cairo_surface_status(m_native->image.get()) != CAIRO_STATUS_SUCCESS)
        throw std::runtime_error(kTooLarge);
    cairo_surface_mark_dirty(m_native->image.get());  // or Cairo would take it for blank
}

std::span<Argb> Surface::Pixels()
{
    // Flushing shared memory would wait for the X server in every frame. At worst a server that lags shows
    // part of the next frame early, and that frame's own copy then puts it right.
    cairo_surface_t* image = m_native->image.get();
    if (cairo_surface_get_device(image) == nullptr)
        cairo_surface_flush(image);
    return {static_cast<Argb*>(static_cast<void*>(cairo_image_surface_get_data(image))),
            static_cast<std::size_t>(m_size.x) * static_cast<std::size_t>(m_size.y)};
}

std::unique_ptr<wxDC> Surface::NewDc()
{
    cairo_t* cairo = cairo_create(m_native->image.get());
    wxGraphicsContext* context = wxGraphicsContext::CreateFromNative(cairo);
    cairo_destroy(cairo);  // the context has its own reference
    context->EnableOffset();
    return std::make_unique<wxGCDC>(context);
}

void Surface::CopyTo(wxDC& window, std::span<const wxRect> parts, double scale)
{
    cairo_t* cairo = CairoOf(window);
    if (cairo == nullptr)
        return;
    cairo_save(cairo);
    cairo_scale(cairo, 1 / scale, 1 / scale);
    cairo_set_source_surface(cairo, m_native->image.get(), 0, 0);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    for (const wxRect& part : parts)
        cairo_rectangle(cairo, part.x, part.y, part.width, part.height);
    cairo_fill(cairo);
    cairo_restore(cairo);
    cairo_surface_flush(cairo_get_target(cairo));
}

bool CanDrawAtOnce()
{
    static const bool isX11 = wxGetDisplayInfo().type == wxDisplayX11;
    return isX11;
}

#endif

Surface::~Surface() = default;
