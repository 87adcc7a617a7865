#include "forms/common/end_of_game.h"

#include <utility>
#include <wx/scopeguard.h>

namespace
{
/// Long enough to see what happened, and to let go of the keys, before a dialog appears.
constexpr int kWaitMs = 700;
}

EndOfGame::EndOfGame(const Session& session, std::function<void()> onOver)
    : m_session(session), m_onOver(std::move(onOver))
{
    Bind(wxEVT_TIMER, &EndOfGame::OnTimer, this);
}

void EndOfGame::Follow()
{
    const PlayClock& clock = m_session.Clock();
    const bool isOver = clock.GetPhase() == Phase::Over;
    if (!std::exchange(m_wasOver, isOver) && isOver && m_session.IsLive())
        m_isUnderWay = StartOnce(clock.CountsDown() ? kWaitMs : kWaitMs / 3);
}

void EndOfGame::Reset()
{
    Stop();
    m_wasOver = m_isUnderWay = false;
}

void EndOfGame::OnTimer(wxTimerEvent& /*event*/)
{
    wxON_BLOCK_EXIT_SET(m_isUnderWay, false);
    m_onOver();
}
