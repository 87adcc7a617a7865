// Pointing at countries, and zooming and panning the map, with the mouse or the keys.
#pragma once

#include "forms/drawing/field_panel.h"
#include "forms/play/key_map.h"

namespace cure
{
class MapControl
{
public:
    using CountryFinder = std::function<std::optional<std::size_t>(Point)>;

    MapControl(FieldPanel& field, const KeyMap& keys, CountryFinder findCountry,
               std::function<void(std::size_t)> onClick, std::function<void()> onDoubleClick);

    std::optional<std::size_t> Hovered() const { return m_hovered; }
    Point Pointer() const { return m_pointer; }
    /// Whether the pointer is where the virus's traits stand.
    bool IsInCorner() const { return m_isInCorner; }
    void Forget() { m_hovered.reset(); }

private:
    void OnLeftDown(wxMouseEvent& event);
    void OnDoubleClick(wxMouseEvent& event);
    void OnMotion(wxMouseEvent& event);
    void OnLeftUp(wxMouseEvent& event);
    void OnLeave(wxMouseEvent& event);
    void OnWheel(wxMouseEvent& event);
    void OnKeyDown(wxKeyEvent& event);

    FieldPanel& m_field;
    const KeyMap& m_keys;
    CountryFinder m_findCountry;
    std::function<void(std::size_t)> m_onClick;
    std::function<void()> m_onDoubleClick;
    std::optional<std::size_t> m_hovered;
    Point m_pointer;
    std::optional<wxPoint> m_pressedAt;
    bool m_isInCorner = false;
    bool m_isPanning = false;
};
}
