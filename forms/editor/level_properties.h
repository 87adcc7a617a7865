// The editor's fields for a level's name, size and properties.
#pragma once

#include "games/core/draft.h"

#include <wx/panel.h>

class wxChoice;
class wxSpinCtrl;
class wxTextCtrl;

class LevelProperties : public wxPanel
{
public:
    LevelProperties(wxWindow* parent, const Editing& editing, Draft& draft, std::function<void()> onChange);

    void ShowDraft();

private:
    void OnText(wxCommandEvent& event);
    void OnSpin(wxCommandEvent& event);
    void OnWord(const WordProperty& property, int selection);

    const Editing& m_editing;
    Draft& m_draft;
    std::function<void()> m_onChange;
    std::array<wxTextCtrl*, 3> m_texts{};
    wxSpinCtrl* m_width = nullptr;
    wxSpinCtrl* m_height = nullptr;
    std::vector<wxSpinCtrl*> m_numbers;
    std::vector<wxChoice*> m_words;
    bool m_isFilling = false;
};
