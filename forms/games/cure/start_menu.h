// The window that Cure opens on.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"

#include <wx/frame.h>

namespace cure
{
/// It hides while a game is on, and comes back when the game's window closes.
class StartMenu : public wxFrame
{
public:
    StartMenu(AppContext& context, Choice choice);

    void Play(const Launch& launch);

private:
    void OnNewGame(wxCommandEvent& event);
    void OnHighScores();

    AppContext& m_context;
    Choice m_choice;
};
}
