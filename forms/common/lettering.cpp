#include "forms/common/lettering.h"

#include "forms/common/surface.h"

#include <wx/dcscreen.h>

/// Given a height in pixels, wxGTK would try one size after another, which takes longer than a frame.
wxFont BoldFont(int height)
{
    const auto inPoints = [](double points) {
        return wxFont(wxFontInfo(points).Family(wxFONTFAMILY_SWISS).Bold());
    };
    static const double pointsPerPixel = [&] {
        wxScreenDC screen;
        screen.SetFont(inPoints(60));
        return 60.0 / screen.GetCharHeight();
    }();
    return inPoints(std::max(1, height) * pointsPerPixel);
}

/// Written in white on black, a pixel is as bright as the letters cover it.
Picture LetteringOf(const wxString& text, int height, const wxColour& color)
{
    const wxFont font = BoldFont(height);
    const auto penFor = [&](Surface& surface) {
        std::unique_ptr<wxDC> dc = surface.NewDc();
        dc->SetFont(font);
        dc->SetTextForeground(*wxWHITE);
        return dc;
    };
    const int overhang = 1 + height / 16;
    Surface ruler({1, 1});
    const wxSize extent = penFor(ruler)->GetTextExtent(text);
    Surface slate({extent.x + 2 * overhang, std::max(1, extent.y)});
    penFor(slate)->DrawText(text, overhang, 0);
    return Stencilled(slate.ToPicture(), ArgbOf(color));
}
