// The score window's menus, and what their commands do with the scores on show.
#pragma once

#include "forms/scores/score_browser.h"

#include <wx/frame.h>

class ScoreCommands
{
public:
    /// A button in the window may give these commands too: wxID_PRINT, and these.
    static constexpr int kWatch = wxID_HIGHEST + 1;
    static constexpr int kStandings = kWatch + 1;

    /// Gives the window its menu bar.
    ScoreCommands(wxFrame& window, ScoreBrowser& browser, AppContext& context);

    void FillSortMenu();

private:
    void OnSort(wxCommandEvent& event);
    void OnPrint(wxCommandEvent& event);
    void OnExport(wxCommandEvent& event);
    void OnCopy(wxCommandEvent& event);
    void OnDelete(wxCommandEvent& event);
    void OnClear(wxCommandEvent& event);
    void OnBackUp(wxCommandEvent& event);
    void OnMerge(wxCommandEvent& event);
    void OnStandings(wxCommandEvent& event);
    void OnWatch(wxCommandEvent& event);
    void OnSaveReplay(wxCommandEvent& event);
    void OnOpenReplay(wxCommandEvent& event);

    wxMenuBar* NewMenuBar();
    const ScoreSheet& Scores() const { return m_browser.Scores(); }
    std::string SelectedReplay() const;

    wxFrame& m_window;
    ScoreBrowser& m_browser;
    ScoreList& m_list;
    AppContext& m_context;
    wxMenu* m_sortMenu = nullptr;
};
