// Cure's New Game dialog: the mode, the difficulty, and More.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"

#include <wx/dialog.h>

class wxRadioBox;
class wxStaticText;

namespace cure
{
class NewCureDialog : public wxDialog
{
public:
    NewCureDialog(wxWindow* parent, AppContext& context, Choice current);

    /// None if the dialog was cancelled.
    std::optional<Launch> Ask();

private:
    void OnMore(wxCommandEvent& event);

    void ShowChoice();
    void Answer(Launch launch);

    AppContext& m_context;
    Choice m_choice;
    wxRadioBox* m_mode = nullptr;
    wxRadioBox* m_difficulty = nullptr;
    wxStaticText* m_description = nullptr;
    wxStaticText* m_map = nullptr;
    std::optional<Launch> m_answer;
};
}
