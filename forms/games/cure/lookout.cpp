#include "forms/games/cure/lookout.h"

namespace cure
{
namespace
{
Prognosis PrognosisOf(const CureGame& game)
{
    Prognosis prognosis{MakeForecast(game)};
    // Playing a copy to its end takes a while, so it is spared while the outcome is plainly open.
    if (!game.IsOver() && (prognosis.forecast.neverIll >= game.Mark() || game.NeverIll() < game.Mark()))
        prognosis.settled = SettledOutcome(game);
    return prognosis;
}
}

void Lookout::Reset(const CureGame& game)
{
    m_result = {};
    m_waiting.reset();
    m_latest = {MakeForecast(game)};
}

void Lookout::Request(const CureGame& game)
{
    m_waiting = game.Clone();
}

bool Lookout::Poll()
{
    const bool isReady =
        m_result.valid() && m_result.wait_for(Milliseconds::zero()) == std::future_status::ready;
    if (isReady)
        m_latest = m_result.get();
    if (m_waiting && !m_result.valid())
    {
        std::packaged_task<Prognosis()> task(
            [game = std::move(m_waiting)] { return PrognosisOf(dynamic_cast<const CureGame&>(*game)); });
        m_result = task.get_future();
        m_worker = std::async(std::launch::async, [this, task = std::move(task)]() mutable {
            task();
            m_onDone();
        });
    }
    return isReady;
}
}
