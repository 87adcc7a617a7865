// What a Canvas draws on.
#pragma once

#include "forms/common/damage.h"
#include "forms/common/surface.h"

#include <functional>

class Medium
{
public:
    virtual ~Medium() = default;

    /// Whether anything in the box would show. It spares the making of what would not.
    virtual bool Wants(const wxRect& box) const = 0;

    /// Whether all text and lines should stay such. If not, text comes as a picture, and a level or upright
    /// line as a box, which are far quicker to draw.
    virtual bool KeepsOutlines() const = 0;

    /// For lines, polygons and such text.
    virtual wxDC& Dc() = 0;

    virtual void Draw(const RoundedBox& box) = 0;
    virtual void Draw(const std::shared_ptr<const Picture>& picture, wxPoint topLeft) = 0;
};

/// The damaged part of a surface.
class ScreenMedium : public Medium
{
public:
    ScreenMedium(Surface& surface, const Damage& damage) : m_surface(surface), m_damage(damage) {}

    bool Wants(const wxRect& box) const override { return m_damage.Touches(box); }
    bool KeepsOutlines() const override { return false; }
    wxDC& Dc() override;
    void Draw(const RoundedBox& box) override;
    void Draw(const std::shared_ptr<const Picture>& picture, wxPoint topLeft) override;

private:
    Surface& m_surface;
    const Damage& m_damage;
    std::unique_ptr<wxDC> m_dc;  ///< Made at first use, as most frames have none for it.
};

/// An opaque image, which starts all of the `ground` colour.
wxImage ImageDrawnBy(const std::function<void(Medium&)>& draw, wxSize size, const wxColour& ground);

/// Chooses a pen and a brush. The device ignores any translucency, and a width or a fill of 0 gives none.
void SelectPenAndFill(wxDC& dc, Argb pen, int penWidth, Argb fill);
