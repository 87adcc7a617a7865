// The choices of game, table, player and level, over the list of scores that they select.
#pragma once

#include "forms/context/app_context.h"
#include "forms/scores/score_list.h"

#include <wx/panel.h>

class wxCheckBox;
class wxChoice;
class wxStaticText;

class ScoreBrowser : public wxPanel
{
public:
    /// `onColumns` is called whenever the list may have other columns.
    ScoreBrowser(wxWindow* parent, AppContext& context, std::function<void()> onColumns);

    void Browse(const ScoreRequest& request);
    void ShowAll(bool all);

    /// Each of these fills one control from the database, and then the next.
    void LoadTables(const std::optional<ScoreTable>& wanted);
    void LoadPlayers();
    void LoadLevels();
    void LoadRows();

    ScoreList& List() const { return *m_list; }

private:
    void OnGame(wxCommandEvent& event);
    void OnTable(wxCommandEvent& event);
    void OnFilter(wxCommandEvent& event);

    void Reading(const std::function<void()>& read);
    const GameType& ChosenGame() const;
    const ScoreTable& ChosenTable() const;

    AppContext& m_context;
    std::function<void()> m_onColumns;
    ScoreRequest m_request;
    std::vector<ScoreTable> m_tables;
    std::vector<PlayerName> m_players;
    std::vector<std::string> m_levels;
    wxString m_problem;
    wxChoice* m_gameChoice = nullptr;
    wxChoice* m_tableChoice = nullptr;
    wxChoice* m_playerChoice = nullptr;
    wxSizer* m_levelFilter = nullptr;  ///< Shown for a game whose tables mix levels.
    wxChoice* m_levelChoice = nullptr;
    wxCheckBox* m_showAll = nullptr;
    ScoreList* m_list = nullptr;
    wxStaticText* m_note = nullptr;
};
