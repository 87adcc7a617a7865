// The strip under Echo's field: each echo's steps and waits, and the player's, turn by turn.
#pragma once

#include "forms/drawing/palette.h"
#include "forms/drawing/sprites.h"
#include "games/echo/room.h"

#include <wx/window.h>

namespace echo
{
class TimelineView : public wxWindow
{
public:
    TimelineView(wxWindow* parent, const Palette& palette);

    /// Sets its height, to a line for each echo that the room allows and one for the player.
    void SetRoom(const Room& room);
    void ShowMoment(const Moment& moment);
    /// Such as "Turn 3. Echo 1: right. Echo 2: wait."
    wxString GetLabel() const override;
    bool AcceptsFocus() const override { return false; }

private:
    void OnPaint(wxPaintEvent& event);
    void DrawLine(wxDC& dc, std::size_t line, std::size_t firstTurn);
    void DrawMove(wxDC& dc, echo::Move move, const wxRect& box);
    std::size_t TurnsInSight() const;
    wxRect BoxAt(std::size_t line, std::size_t column) const;
    std::size_t Turn() const { return m_lines.back().size(); }

    const Palette& m_palette;
    Sprites m_sprites;
    std::size_t m_mostTurns = 0;
    std::vector<Moves> m_lines{{}};  ///< The echoes', and last the player's.
};
}
