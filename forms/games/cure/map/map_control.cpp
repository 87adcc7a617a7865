#include "forms/games/cure/map/map_control.h"

#include "forms/input/key_events.h"
#include "games/cure/cure_type.h"

namespace cure
{

MapControl::MapControl(FieldPanel& field, const KeyMap& keys, CountryFinder findCountry,
                       std::function<void(std::size_t)> onClick, std::function<void()> onDoubleClick)
    : m_field(field), m_keys(keys), m_findCountry(std::move(findCountry)), m_onClick(std::move(onClick)),
      m_onDoubleClick(std::move(onDoubleClick))
{
    field.SetMargin(4);
    field.Bind(wxEVT_LEFT_DOWN, &MapControl::OnLeftDown, this);
    field.Bind(wxEVT_LEFT_DCLICK, &MapControl::OnDoubleClick, this);
    field.Bind(wxEVT_MOTION, &MapControl::OnMotion, this);
    field.Bind(wxEVT_LEFT_UP, &MapControl::OnLeftUp, this);
    field.Bind(wxEVT_LEAVE_WINDOW, &MapControl::OnLeave, this);
    field.Bind(wxEVT_MOUSEWHEEL, &MapControl::OnWheel, this);
    field.Bind(wxEVT_KEY_DOWN, &MapControl::OnKeyDown, this);
}

void MapControl::OnLeftDown(wxMouseEvent& event)
{
    event.Skip();
    m_pressedAt = event.GetPosition();
    m_isPanning = false;
}

void MapControl::OnDoubleClick(wxMouseEvent& event)
{
    event.Skip();
    if (m_findCountry(m_field.ToUnits(event.GetPosition())))
        m_onDoubleClick();
}

void MapControl::OnMotion(wxMouseEvent& event)
{
    if (m_pressedAt && event.LeftIsDown())
    {
        const wxPoint moved = event.GetPosition() - *m_pressedAt;
        m_isPanning = m_isPanning || std::abs(moved.x) + std::abs(moved.y) > m_field.FromDIP(4);
        if (!m_isPanning)
            return;
        m_field.PanBy(m_field.ToUnits(*m_pressedAt) - m_field.ToUnits(event.GetPosition()));
        m_pressedAt = event.GetPosition();
    }
    m_pointer = m_field.ToUnits(event.GetPosition());
    m_hovered = m_findCountry(m_pointer);
    m_isInCorner =
        event.GetX() < m_field.FromDIP(170) && event.GetY() > m_field.GetClientSize().y - m_field.FromDIP(95);
    m_field.RedrawPieces();
}

void MapControl::OnLeftUp(wxMouseEvent& event)
{
    event.Skip();
    if (!std::exchange(m_pressedAt, std::nullopt) || m_isPanning)
        return;
    if (const auto country = m_findCountry(m_field.ToUnits(event.GetPosition())))
        m_onClick(*country);
}

void MapControl::OnLeave(wxMouseEvent& /*event*/)
{
    m_hovered.reset();
    m_isInCorner = false;
    m_field.RedrawPieces();
}

void MapControl::OnWheel(wxMouseEvent& event)
{
    m_field.ZoomBy(ZoomFactorOf(event), m_field.ToUnits(event.GetPosition()));
}

void MapControl::OnKeyDown(wxKeyEvent& event)
{
    const int code = event.HasModifiers() ? WXK_NONE : event.GetKeyCode();
    const KeyBinding* binding = event.HasModifiers() ? nullptr : m_keys.Find(KeyOf(event), CureType());
    const Steer* steer =
        binding != nullptr && binding->command ? std::get_if<Steer>(&*binding->command) : nullptr;
    if (steer != nullptr)
        m_field.PanBy(StepToward(steer->direction) * (50 * m_field.Dip()));
    else if (const std::optional<double> factor = ZoomFactorOf(code))
        m_field.ZoomBy(*factor, m_field.ViewCentre());
    else
        event.Skip();
}
}
