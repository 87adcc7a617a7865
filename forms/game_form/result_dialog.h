// The dialog that gives a game's result and asks for the player's name.
#pragma once

#include "db/player_name.h"
#include "forms/play/held_keys.h"

#include <wx/dialog.h>

class wxStaticText;
class wxTextCtrl;

/// Makes something more for the dialog to show, such as a chart.
using MakeSummary = std::function<wxWindow*(wxWindow* parent)>;

class ResultDialog : public wxDialog
{
public:
    /// Keys that are still down from the game type nothing until they have been released.
    ResultDialog(wxWindow* parent, const wxString& result, const wxString& lastName, HeldKeys stillDown,
                 const MakeSummary& makeSummary);

    /// None if the player chose not to save.
    std::optional<PlayerName> AskName();

private:
    void OnSave(wxCommandEvent& event);
    void OnCharHook(wxKeyEvent& event);
    void OnKeyUp(wxKeyEvent& event);

    HeldKeys m_stillDown;
    wxTextCtrl* m_name = nullptr;
    wxStaticText* m_problem = nullptr;
    std::optional<PlayerName> m_player;
};
