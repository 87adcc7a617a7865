#include "forms/games/cure/pace.h"

#include "games/cure/race/race_game.h"
#include "games/cure/response/prospect.h"

namespace cure
{
namespace
{
/// The days of a forecast then pass in under four seconds.
constexpr double kHurriedSpeed = 40;
}

Pace::Need Pace::NeedNow(Status settled) const
{
    const RaceGame* race = RaceOf(m_controller.GetGame());
    if (race == nullptr || m_controller.GetMode() == Mode::Replay)
        return Need::None;
    if (settled == Status::Won)
        return Need::Hurry;
    if (!m_controller.IsPlayed())
        return Need::None;
    if (race->GetAgenda().Open() != nullptr)
        return Need::Answer;
    return FirstFreeTeam(*race) && HasOutbreakWithoutTeam(*race) ? Need::Team : Need::None;
}

void Pace::Follow(Status settled)
{
    const Need need = NeedNow(settled);
    const Need before = std::exchange(m_need, need);
    if (need == before)
        return;
    if (const double speed = m_controller.Clock().Speed();
        before == Need::None || (speed != 1 && speed != kHurriedSpeed))
        m_chosenSpeed = speed;
    m_controller.SetSpeed(need == Need::None ? m_chosenSpeed : need == Need::Hurry ? kHurriedSpeed : 1);
}
}
