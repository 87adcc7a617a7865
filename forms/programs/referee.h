// Plays the games of a schedule, for any number of threads at once, and is fair to slow and to broken
// programs.
#pragma once

#include "forms/programs/game_report.h"
#include "forms/programs/schedule.h"

#include <shared_mutex>

/// What a report has beside the result.
struct Keeping
{
    bool replays = false;      ///< With the last words of a program that forfeits.
    std::size_t logBytes = 0;  ///< With replays: about that much of a log's beginning, and of its end.
};

class Referee
{
public:
    Referee(const Schedule& schedule, Keeping keeping, bool sharesMachine);

    /// Throws Cancelled.
    GameReport Play(std::size_t index, const std::stop_token& stop);

private:
    struct Conduct
    {
        int failedStarts = 0;  ///< In a row.
        bool wasLateAlone = false;
    };

    GameReport PlayOnce(std::size_t index, const std::stop_token& stop);
    std::vector<Entrant> EntrantsOf(const Fixture& fixture);
    bool DeservesAnotherTry(const GameReport& report);
    void NoteConduct(const GameReport& report);

    const Schedule& m_schedule;
    Keeping m_keeping;
    bool m_sharesMachine;
    std::shared_mutex m_machine;  ///< A game that is played alone has it to itself.
    std::mutex m_turnstile;       ///< Keeps new games back while one waits for that.
    std::mutex m_conductMutex;
    std::vector<Conduct> m_conduct;  ///< By entrant.
};
