// The standings of a tournament as it is played, and each of its games.
#pragma once

#include "forms/programs/bot_standings.h"
#include "forms/programs/tournament.h"
#include "forms/widgets/app_context.h"

#include <wx/frame.h>
#include <wx/timer.h>

class GameList;
class LogView;
class ScoreList;
class wxButton;
class wxStaticText;

class TournamentWindow : public wxFrame
{
public:
    TournamentWindow(AppContext& context, Schedule schedule);

private:
    void MakeControls();
    void BindEvents();
    void OnClose(wxCloseEvent& event);
    void TakeReports();
    void ShowStandings();
    void ListSelectedBotsGames();
    void Watch();
    void Print(int command);
    void Export();
    Message Progress() const;

    AppContext& m_context;
    Tournament m_tournament;
    BotStandings m_standings;
    wxTimer m_timer;
    std::size_t m_gamesInCopy = 0;  ///< In the standings that were last printed or exported.

    wxStaticText* m_status = nullptr;
    ScoreList* m_table = nullptr;
    GameList* m_games = nullptr;
    LogView* m_log = nullptr;
    wxButton* m_stop = nullptr;
};
