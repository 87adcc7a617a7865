// Makes, changes and deletes seasons.
#pragma once

#include "db/contests/contest_store.h"
#include "db/contests/season_store.h"
#include "forms/widgets/app_context.h"

#include <wx/dialog.h>

class wxCheckBox;
class wxCheckListBox;
class wxChoice;
class wxSpinCtrl;
class wxTextCtrl;

class SeasonDialog : public wxDialog
{
public:
    SeasonDialog(wxWindow* parent, AppContext& context);

    /// The id of the season that has been saved, to show its standings. None if the dialog was cancelled.
    std::optional<std::string> Ask();

private:
    void ListSeasons();
    void ShowSeason();
    /// An empty one for the list's last item, which makes a new season.
    Season Chosen() const;
    void OnSave(wxCommandEvent& event);
    void OnDelete(wxCommandEvent& event);

    AppContext& m_context;
    SeasonStore m_store;
    std::vector<Season> m_seasons;
    std::vector<KnownContest> m_contests;
    std::optional<std::string> m_saved;

    wxChoice* m_choice = nullptr;
    wxTextCtrl* m_name = nullptr;
    wxCheckListBox* m_ticks = nullptr;
    wxCheckBox* m_countsBest = nullptr;
    wxSpinCtrl* m_best = nullptr;
};
