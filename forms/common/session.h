// One game in a form, from ready to over: its driver, its clock, and the timer that brings frames.
#pragma once

#include "forms/play/driver.h"

#include <wx/timer.h>

class Session : private wxTimer
{
public:
    /// `onChange` is called after every frame, command and change of phase.
    explicit Session(std::function<void()> onChange);

    /// Call Update, or anything else that changes the session, once the form is ready for the new game.
    void Load(std::unique_ptr<Driver> driver, bool countsDown);

    bool IsLoaded() const { return m_driver != nullptr; }
    Driver& GetDriver() const { return *m_driver; }
    const Game& GetGame() const { return m_driver->GetGame(); }
    const PlayClock& Clock() const { return m_clock; }
    HeldKeys& Keys() { return m_keys; }

    /// Whether the player is playing, as opposed to watching.
    bool IsLive() const { return m_driver->PlayersRun() != nullptr; }

    void Begin();

    /// Ignored during a pause or a countdown. The first command begins a game that has no countdown.
    void Give(const Command& command);

    /// Gives one of a stream of commands, as from a moving mouse. The next frame comes at once or, if the
    /// stream brought one only a moment ago, in a moment.
    void Stream(const Command& command);

    void SetPaused(bool paused);
    void SetSpeed(double speed);
    void Hold();
    void Release();

    /// For after the driver's game has changed by other means. A finished replay that was wound back plays
    /// again.
    void Update();

    /// What the timer does.
    void RunFrame();

private:
    void OnTimer(wxTimerEvent& event);
    void Take(const Command& command);

    std::function<void()> m_onChange;
    std::unique_ptr<Driver> m_driver;
    PlayClock m_clock;
    HeldKeys m_keys;
    int m_levelNumber = 1;
    std::chrono::steady_clock::time_point m_lastFrame;
    std::chrono::steady_clock::time_point m_streamDue;  ///< When a stream may bring its next frame.
};

/// Holds a session's clock for as long as it lives, as while a dialog is open.
class ClockHold
{
public:
    explicit ClockHold(Session& session) : m_session(session) { m_session.Hold(); }
    ClockHold(const ClockHold&) = delete;
    ClockHold& operator=(const ClockHold&) = delete;
    ~ClockHold() { m_session.Release(); }

private:
    Session& m_session;
};
