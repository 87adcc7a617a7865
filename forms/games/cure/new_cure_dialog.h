// Cure's New Game dialog: the mode, the difficulty, and the other ways to start.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"

#include <wx/dialog.h>

class wxRadioBox;
class wxStaticText;
class wxTextCtrl;

namespace cure
{
class NewCureDialog : public wxDialog
{
public:
    NewCureDialog(wxWindow* parent, AppContext& context, Choice current);

    /// None if the dialog was cancelled.
    std::optional<Launch> Ask();

private:
    void OnPlay(wxCommandEvent& event);
    void OnOpenMap(wxCommandEvent& event);

    void ShowChoice();
    void Answer(Launch launch);

    Choice m_choice;
    wxRadioBox* m_mode = nullptr;
    wxRadioBox* m_difficulty = nullptr;
    wxStaticText* m_description = nullptr;
    wxStaticText* m_map = nullptr;
    wxTextCtrl* m_code = nullptr;
    std::optional<Launch> m_answer;
};
}
