// Run, Pause and Step for a rehearsal, and which of its moves is shown. It is told how much time has passed.
#pragma once

#include "forms/play/play_clock.h"
#include "forms/programs/rehearsal.h"

class RehearsalDriver
{
public:
    /// It begins paused.
    RehearsalDriver(Run run, const std::vector<Entrant>& entrants);

    /// From the latest move.
    void GoOn();
    void Pause();
    /// These pause too. A step from the latest move makes it.
    void Step();
    void Show(std::size_t move);
    /// A person rides at the game's own speed.
    void SetSpeed(double speed) { m_clock.SetSpeed(m_hasPerson ? 1 : speed); }
    void Steer(Direction direction) { m_rehearsal.Steer(direction); }

    /// Call it for each frame, for as long as NeedsFrames holds.
    void Advance(PlayClock::Duration passed);
    bool NeedsFrames() const { return IsRunning() || m_progress.isBusy || Fraction() < 1; }

    bool IsRunning() const { return m_clock.NeedsFrames(); }
    /// Whether the program has been thinking about the move in hand for long enough to notice.
    bool IsWaiting() const { return m_progress.isThinking && m_sinceMove > Milliseconds(400); }
    bool HasPerson() const { return m_hasPerson; }
    /// 3, 2 or 1 while a person gets ready, and otherwise 0.
    int Count() const { return IsRunning() && m_clock.GetPhase() == Phase::Countdown ? m_clock.Count() : 0; }
    /// As of the last frame.
    const Rehearsal::Progress& GetProgress() const { return m_progress; }
    const Rehearsal& GetRehearsal() const { return m_rehearsal; }
    std::size_t Shown() const { return m_shown; }
    /// How far the pieces have come from the move before, from 0 to 1.
    double Fraction() const;

private:
    bool m_hasPerson;
    PlayClock::Duration m_tickLength;
    Rehearsal m_rehearsal;
    Rehearsal::Progress m_progress;
    PlayClock m_clock;
    std::size_t m_shown = 0;
    PlayClock::Duration m_sinceMove{};
    bool m_followsLatest = true;
    PlayClock::Duration m_sinceShown = m_tickLength;
};
