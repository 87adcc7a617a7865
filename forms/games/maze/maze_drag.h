// Dragging the circle with the mouse, and scrolling a maze that is larger than its window.
#pragma once

#include "forms/drawing/field_panel.h"
#include "forms/play/controller.h"
#include "games/maze/maze_game.h"

namespace maze
{
class MazeDrag
{
public:
    MazeDrag(FieldPanel& field, Controller& controller);

    /// Call it after every change: it lets go when play stops, and scrolls after the circle.
    void TrackCircle();
    /// Also magnifies a maze whose circle would be too small.
    void CentreOnCircle();

private:
    void OnLeftDown(wxMouseEvent& event);
    void OnMotion(wxMouseEvent& event);
    void OnLeftUp(wxMouseEvent& event);
    void OnCaptureLost(wxMouseCaptureLostEvent& event);
    void OnWheel(wxMouseEvent& event);
    void OnSize(wxSizeEvent& event);

    const MazeGame& GetGame() const { return m_controller.GetGame().As<MazeGame>(); }
    Point CircleCentre() const { return ToUnits(GetGame().Circle().centre); }
    bool CanGrabAt(wxPoint position) const;
    bool IsNearEdge() const;
    void KeepInView();
    void LetGo();

    FieldPanel& m_field;
    Controller& m_controller;
    wxSize m_size;
    std::optional<wxPoint> m_pointer;  ///< Where the pointer last was, while it holds the circle.
    Point m_lastCentre;
    bool m_isScrolling = false;
    bool m_showsHand = false;
    bool m_hidesPointer = false;
};
}
