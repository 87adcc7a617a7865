// The one window for every game's scores. It knows a game only through its GameType.
#pragma once

#include "forms/common/app_context.h"
#include "forms/scores/score_list.h"

#include <wx/frame.h>

class wxButton;
class wxCheckBox;
class wxChoice;
class wxStaticText;

struct ScoreRequest
{
    const GameType* game = nullptr;
    std::optional<ScoreTable> table;  ///< Without one, the table last played.
    std::optional<std::int64_t> newRow;
    std::function<void()> onPlayAgain;  ///< If there is one, Enter closes the window and calls it.
};

class ScoreWindow : public wxFrame
{
public:
    /// Opens the window, or brings the open one forward.
    static ScoreWindow& Present(AppContext& context, ScoreRequest request);

    ScoreList& List() { return *m_list; }
    void ShowAll(bool all);

private:
    ScoreWindow(AppContext& context, const GameType& game);

    void OnGame(wxCommandEvent& event);
    void OnTable(wxCommandEvent& event);
    void OnFilter(wxCommandEvent& event);
    void OnSortMenu(wxCommandEvent& event);
    void OnPrint(wxCommandEvent& event);
    void OnExport(wxCommandEvent& event);
    void OnCopy(wxCommandEvent& event);
    void OnDelete(wxCommandEvent& event);
    void OnClear(wxCommandEvent& event);
    void OnBackUp(wxCommandEvent& event);
    void OnMerge(wxCommandEvent& event);
    void OnWatch(wxCommandEvent& event);
    void OnSaveReplay(wxCommandEvent& event);
    void OnOpenReplay(wxCommandEvent& event);
    void OnPlayAgain(wxCommandEvent& event);
    void OnCharHook(wxKeyEvent& event);

    wxMenuBar* NewMenuBar();
    void MakeControls(const GameType& game);
    void BindEvents();

    // Each of these fills one control from the database, and then the next.
    void LoadTables(const std::optional<ScoreTable>& wanted);
    void LoadPlayers();
    void LoadRows();
    void Reading(const std::function<void()>& read);

    const GameType& ChosenGame() const;
    const ScoreTable& ChosenTable() const;
    std::string SelectedReplay() const;

    AppContext& m_context;
    ScoreRequest m_request;
    std::vector<ScoreTable> m_tables;
    std::vector<PlayerName> m_players;
    wxString m_problem;
    wxMenu* m_sortMenu = nullptr;
    wxChoice* m_gameChoice = nullptr;
    wxChoice* m_tableChoice = nullptr;
    wxChoice* m_playerChoice = nullptr;
    wxCheckBox* m_showAll = nullptr;
    ScoreList* m_list = nullptr;
    wxStaticText* m_note = nullptr;
    wxButton* m_playAgain = nullptr;
};
