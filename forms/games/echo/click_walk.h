// A click on a distant cell, which the robot then walks to, a step at a time.
#pragma once

#include "forms/game_form/game_field.h"
#include "games/echo/echo_game.h"

#include <wx/timer.h>

namespace echo
{
/// The walk ends at the cell, at whatever blocks it for good, and as soon as the player does anything else.
class ClickWalk
{
public:
    ClickWalk(GameField& field, Controller& controller);

    void Stop() { m_timer.Stop(); }

private:
    void OnLeftDown(wxMouseEvent& event);
    void Step();

    const EchoGame& GetGame() const { return m_controller.GetGame().As<EchoGame>(); }

    GameField& m_field;
    Controller& m_controller;
    wxTimer m_timer;
    Cell m_target;
    Script m_expected;
};
}
