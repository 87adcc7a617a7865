// Keeps a form's unfinished game for later, and fetches it again.
#pragma once

#include "forms/common/session.h"
#include "forms/play/autosave.h"
#include "games/core/choice.h"

#include <wx/window.h>

class GameKeeper : private wxTimer
{
public:
    struct KeptGame
    {
        Run run;
        Choice choice;
        std::string owner;
    };

    /// `unfinishedRun` gives the run to keep, or null while there is none.
    GameKeeper(wxWindow& form, Database& database, const GameType& game, Session& session,
               std::function<const Run*()> unfinishedRun);

    /// Throws InputError if none is kept, or if it no longer plays back.
    KeptGame Fetch() const;

    /// Call it before the session loads another game. Watching a demo keeps the game in progress, and
    /// starting another gives it up. A fetched game passes its owner.
    void MakeWay(bool isForLiveGame, std::optional<std::string> owner);

    /// Whether the demo or replay on show has taken the place of a game in progress.
    bool HasInterruptedGame() const { return m_hasInterruptedGame; }

    /// Call it after every change. A save follows within Autosave::kInterval.
    void Follow();

    void KeepNow();
    void GiveUp();

private:
    void OnTimer(wxTimerEvent& event);

    wxWindow& m_form;
    Database& m_database;
    const GameType& m_game;
    Session& m_session;
    std::function<const Run*()> m_unfinishedRun;
    Autosave m_autosave;
    bool m_hasInterruptedGame = false;
};
