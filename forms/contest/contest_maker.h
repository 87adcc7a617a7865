// The dialog in which a teacher puts a contest together, or changes one.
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

    /// Each gives the contest once its file has been saved, and none if the dialog is cancelled.
    std::optional<Contest> AskNew();
    std::optional<Contest> AskEdited(const Contest& contest);
    /// Another contest, with the same class and levels, and new seeds.
    std::optional<Contest> AskDuplicate(const Contest& contest);

private:
    void MakeControls();
    void OnAdd(wxCommandEvent& event);
    void OnReplace(wxCommandEvent& event);
    void OnRemove(wxCommandEvent& event);
    void OnMoveUp(wxCommandEvent& event);
    void OnSave(wxCommandEvent& event);
    void OnCancel(wxCommandEvent& event);

    void FillFrom(const Contest& contest);
    std::optional<ContestRound> AskRound(int game);
    void ShowRounds(int selection);

    AppContext& m_context;
    FormTypes m_forms;
    std::optional<Contest> m_edited;
    std::filesystem::path m_formerFile;  ///< Or the folder to suggest.
    std::vector<ContestRound> m_rounds;
    bool m_haveRoundsChanged = false;
    std::optional<Contest> m_contest;

    wxTextCtrl* m_name = nullptr;
    wxChoice* m_game = nullptr;
    wxListBox* m_list = nullptr;
    wxTextCtrl* m_class = nullptr;
};
