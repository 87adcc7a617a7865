// The time from the end of the player's game until its result has been dealt with.
#pragma once

#include "forms/common/session.h"

class EndOfGame : private wxTimer
{
public:
    /// `onOver` is called once for each game that the player finishes, a moment after its end.
    EndOfGame(const Session& session, std::function<void()> onOver);

    /// Call it after every change of the session.
    void Follow();

    /// Forgets the last game, and calls nothing for it.
    void Reset();

    /// While it is, no other game may take this one's place.
    bool IsUnderWay() const { return m_isUnderWay; }

private:
    void OnTimer(wxTimerEvent& event);

    const Session& m_session;
    std::function<void()> m_onOver;
    bool m_wasOver = false;
    bool m_isUnderWay = false;
};
