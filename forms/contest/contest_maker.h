// The dialog in which a teacher puts a contest together.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"
#include "games/core/contest/contest.h"

#include <wx/dialog.h>

class wxChoice;
class wxListBox;
class wxTextCtrl;

class ContestMaker : public wxDialog
{
public:
    ContestMaker(wxWindow* parent, AppContext& context, FormTypes forms);

    /// The contest, once its file has been saved. None if the dialog was cancelled.
    std::optional<Contest> Ask();

private:
    void OnAdd(wxCommandEvent& event);
    void OnRemove(wxCommandEvent& event);
    void OnMoveUp(wxCommandEvent& event);
    void OnSave(wxCommandEvent& event);
    void OnCancel(wxCommandEvent& event);

    void ShowRounds(int selection);

    AppContext& m_context;
    FormTypes m_forms;
    std::vector<ContestRound> m_rounds;
    std::optional<Contest> m_contest;

    wxTextCtrl* m_name = nullptr;
    wxChoice* m_game = nullptr;
    wxListBox* m_list = nullptr;
};
