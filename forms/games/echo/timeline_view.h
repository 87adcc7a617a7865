// The strip under Echo's field: each echo's steps and waits, and the player's, turn by turn. It is the editor
// of the Script.
#pragma once

#include "forms/drawing/palette.h"
#include "forms/drawing/sprites.h"
#include "forms/play/controller.h"
#include "games/echo/echo_game.h"

#include <wx/window.h>

namespace echo
{
/// A click on a box jumps to its turn, and picks its line.
class TimelineView : public wxWindow
{
public:
    enum class Tool : std::uint8_t
    {
        AddWait,
        Drop,
        Record
    };

    TimelineView(wxWindow* parent, const Palette& palette, Controller& controller);

    /// Sets its height, to a line for each echo that the room allows and one for the player.
    void ShowNewGame();
    void ShowGame();

    /// These work on the picked line, at the present turn.
    bool CanUse(Tool tool) const;
    void Use(Tool tool);
    void JumpBy(int turns);
    void PickNextLine();

    /// Such as "Turn 3. Echo 1: right. Echo 2: wait."
    wxString GetLabel() const override;
    bool AcceptsFocus() const override { return false; }
    wxRect BoxAt(std::size_t line, std::size_t turn) const;

private:
    void OnPaint(wxPaintEvent& event);
    void OnMouse(wxMouseEvent& event);

    const EchoGame& GetGame() const { return m_controller.GetGame().As<EchoGame>(); }
    void DrawLine(wxDC& dc, std::size_t line);
    void DrawArt(wxDC& dc, const std::string& art, const wxRect& box, const SpriteStyle& style);
    std::size_t TurnsInSight() const;

    const Palette& m_palette;
    Controller& m_controller;
    Sprites m_sprites;
    Script m_script;
    std::vector<std::vector<bool>> m_lost{{}};
    std::size_t m_mostTurns = 1;
    std::size_t m_firstTurn = 0;
    std::size_t m_picked = 0;
};
}
