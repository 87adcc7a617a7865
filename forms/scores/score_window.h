// The one window for every game's scores. It knows a game only through its GameType.
#pragma once

#include "forms/scores/score_commands.h"
#include "forms/widgets/menu_watch.h"

class ScoreWindow : public wxFrame
{
public:
    /// Opens the window, or brings the open one forward.
    static ScoreWindow& Present(AppContext& context, const ScoreRequest& request);

    ScoreBrowser& Browser() const { return *m_browser; }

private:
    explicit ScoreWindow(AppContext& context);

    void OnCharHook(wxKeyEvent& event);

    ScoreBrowser* m_browser;
    ScoreCommands m_commands;
    MenuWatch m_menus{*this};
};
