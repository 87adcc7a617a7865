// Turns clicks on the field into steering, so that a game on a grid can be played with the mouse alone.
#pragma once

#include "forms/common/field_panel.h"
#include "forms/common/session.h"

class PointerSteering
{
public:
    /// With `follows`, a held button steers on every tick; without, once a click.
    PointerSteering(FieldPanel& field, Session& session, bool follows);

    /// Call it after every change, as the way to the pointer changes when the player moves.
    void Follow();

private:
    void OnLeftDown(wxMouseEvent& event);
    void OnMotion(wxMouseEvent& event);
    void OnLeftUp(wxMouseEvent& event);

    std::optional<Steer> SteerToPointer() const;

    FieldPanel& m_field;
    Session& m_session;
    bool m_follows;
    wxPoint m_pointer;
};
