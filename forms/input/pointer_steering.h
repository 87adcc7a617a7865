// Turns clicks on the field into steering, so that a game on a grid can be played with the mouse alone.
#pragma once

#include "forms/play/controller.h"

#include <wx/window.h>

class PointerSteering
{
public:
    /// The cell at the position of a mouse event.
    using CellFinder = std::function<Cell(wxPoint)>;

    /// With `follows`, a held button steers on every tick; without, once a click.
    PointerSteering(wxWindow& field, Controller& controller, CellFinder findCell, bool follows);

    /// Call it after every change, as the way to the pointer changes when the player moves.
    void Aim();

private:
    void OnLeftDown(wxMouseEvent& event);
    void OnMotion(wxMouseEvent& event);
    void OnLeftUp(wxMouseEvent& event);

    std::optional<Steer> SteerToPointer() const;

    wxWindow& m_field;
    Controller& m_controller;
    CellFinder m_findCell;
    bool m_follows;
    wxPoint m_pointer;
};
