// What most players never need: any level or size, every option, a file, and a friend's code.
#pragma once

#include "forms/game_form/level_list.h"

#include <wx/dialog.h>

class wxChoice;
class wxTextCtrl;

class MoreDialog : public wxDialog
{
public:
    MoreDialog(wxWindow* parent, const AppContext& context, const GameType& game, const Choice& current);

    /// None if the dialog was cancelled. Only a code gives a seed.
    std::optional<Choice> Ask();

private:
    void OnOk(wxCommandEvent& event);
    void OnOpenFile(wxCommandEvent& event);

    void AddLevels(wxSizer& grid, const LevelChoice& current);
    wxChoice* AddChoice(wxSizer& grid, const wxString& label, const wxArrayString& values,
                        std::size_t selection);
    void Answer(LevelChoice level);

    const GameType& m_game;
    std::vector<LevelEntry> m_entries;
    wxChoice* m_level = nullptr;
    std::vector<wxChoice*> m_options;
    wxTextCtrl* m_code = nullptr;
    std::optional<Choice> m_answer;
};
