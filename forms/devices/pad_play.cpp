#include "forms/devices/pad_play.h"

namespace
{
/// Among the held keys, a pad's buttons have ids beyond those of any keyboard.
unsigned KeyIdOf(const PadEvent& event)
{
    return 1'000'000 + static_cast<unsigned>(event.pad * kPadButtons) + static_cast<unsigned>(event.button);
}
}

PadPlay::PadPlay(Controller& controller, const KeyMap& keys, bool repeats)
    : m_controller(controller), m_repeats(repeats)
{
    for (const KeyBinding& binding : keys.Bindings())
        if (binding.game == &controller.Type() && binding.command &&
            std::holds_alternative<Action>(*binding.command) && PlayerOf(*binding.command) == 0)
            m_actions.push_back(*binding.command);
}

void PadPlay::Take(const PadEvent& event)
{
    if (event.kind == PadEvent::Kind::Pressed)
        Press(event);
    else if (event.kind == PadEvent::Kind::Released)
        m_controller.Keys().Release(KeyIdOf(event));
    else
        m_controller.PauseIfPlaying();
}

void PadPlay::Press(const PadEvent& event)
{
    if (event.button == PadButton::Pause)
        return m_controller.TogglePause();
    const bool isUsedUp = m_controller.Skip();
    const std::optional<int> player = PlayerAt(event);
    if (event.button == PadButton::Confirm)
        m_controller.Proceed();
    else if (isUsedUp || !player)
        return;
    else if (event.button < PadButton::Confirm)
        SteerBy(event, *player);
    else if (const auto action =
                 static_cast<std::size_t>(event.button) - static_cast<std::size_t>(PadButton::FirstAction);
             action < m_actions.size())
        m_controller.Give(ForPlayer(*player, m_actions[action]));
}

/// The first pad is the first person's, and so on. Someone who plays alone may use any.
std::optional<int> PadPlay::PlayerAt(const PadEvent& event) const
{
    const std::vector<int> humans = m_controller.GetGame().Humans();
    const std::size_t seat = humans.size() == 1 ? 0 : event.pad;
    return seat < humans.size() ? std::optional(humans[seat]) : std::nullopt;
}

void PadPlay::SteerBy(const PadEvent& event, int player)
{
    const Steer steer{static_cast<Direction>(event.button), player};
    m_controller.Keys().Press(KeyIdOf(event), m_repeats ? std::optional(steer) : std::nullopt);
    m_controller.Give(steer);
}
