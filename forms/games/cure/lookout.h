// Works out the forecast, and whether the game is settled, on another thread.
#pragma once

#include "games/cure/model/forecast.h"

#include <future>

namespace cure
{
struct Prognosis
{
    Forecast forecast;
    Status settled = Status::Playing;
};

/// One is worked out at a time, for the latest game that was given. Destroying it waits for that.
class Lookout
{
public:
    /// `onDone` is called on the other thread, and should lead to a Poll.
    explicit Lookout(std::function<void()> onDone) : m_onDone(std::move(onDone)) {}

    const Prognosis& Latest() const { return m_latest; }

    /// For another game. It makes the first forecast at once.
    void Reset(const CureGame& game);
    void Request(const CureGame& game);

    /// Never waits. Returns whether there is a new prognosis.
    bool Poll();

private:
    std::function<void()> m_onDone;
    Prognosis m_latest;
    std::unique_ptr<Game> m_waiting;
    std::future<Prognosis> m_result;
    std::future<void> m_worker;  ///< Last, so that it ends first.
};
}
