// Drawing a field on a printer or into an SVG file.
#pragma once

#include "forms/common/medium.h"

#include <functional>
#include <map>
#include <wx/bitmap.h>

/// Shapes stay shapes where the device can draw them.
class PaperMedium : public Medium
{
public:
    explicit PaperMedium(wxDC& dc) : m_dc(dc) {}

    bool Wants(const wxRect& /*box*/) const override { return true; }
    bool KeepsOutlines() const override { return true; }
    wxDC& Dc() override { return m_dc; }
    void Draw(const RoundedBox& box) override;
    void Draw(const std::shared_ptr<const Picture>& picture, wxPoint topLeft) override;

private:
    wxDC& m_dc;
    std::map<std::shared_ptr<const Picture>, wxBitmap> m_bitmaps;
};

/// For a drawing with sprites, on white paper. It suits any device, and may call `draw` twice.
void DrawOnPaper(wxDC& dc, const wxRect& area, const std::function<void(Medium&)>& draw);
