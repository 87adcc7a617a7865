// The choices of game, table, player and level, over the list of scores that they select.
#pragma once

#include "db/sheets/score_sheet.h"
#include "forms/scores/score_list.h"
#include "forms/widgets/app_context.h"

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
    /// What the list shows, in its order, and the query that found it.
    const ScoreSheet& Scores() const { return *m_scores; }
    const ScoreQuery& Query() const { return m_query; }

private:
    void OnGame(wxCommandEvent& event);
    void OnTable(wxCommandEvent& event);
    void OnPlayer(wxCommandEvent& event);
    void OnFilter(wxCommandEvent& event);

    void ListPlayers(std::vector<PlayerName> listed);
    ScoreQuery ChosenQuery() const;
    wxString NoteText() const;
    void Reading(const std::function<void()>& read);
    const GameType& ChosenGame() const;
    const ScoreTable& ChosenTable() const;

    AppContext& m_context;
    std::function<void()> m_onColumns;
    ScoreRequest m_request;
    std::vector<ScoreTable> m_tables;
    std::vector<PlayerName> m_players;
    std::vector<PlayerName> m_listedPlayers;
    std::vector<std::string> m_levels;
    ScoreQuery m_query;
    std::shared_ptr<ScoreSheet> m_scores;
    wxString m_problem;
    wxChoice* m_gameChoice = nullptr;
    wxChoice* m_tableChoice = nullptr;
    wxChoice* m_playerChoice = nullptr;
    wxSizer* m_levelFilter = nullptr;  ///< Shown for a game whose tables mix levels.
    wxChoice* m_levelChoice = nullptr;
    wxCheckBox* m_showAll = nullptr;
    wxCheckBox* m_bestOnly = nullptr;
    wxCheckBox* m_withBots = nullptr;
    ScoreList* m_list = nullptr;
    wxStaticText* m_note = nullptr;
};
