#include "forms/sound/sounds.h"

#include "games/core/support/resources.h"

#include <wx/log.h>

Sounds::~Sounds()
{
    if (!m_loaded.empty())
        wxSound::Stop();  // the system reads the samples while it plays
}

void Sounds::PlayFor(const Controller& controller, const Events& events)
{
    const PlayClock& clock = controller.Clock();
    const Phase before = std::exchange(m_phase, clock.GetPhase());
    const int count = m_phase == Phase::Countdown && clock.NeedsFrames() ? clock.Count() : 0;
    const bool hasNewCount = std::exchange(m_count, count) != count && count > 0;

    // One sound stops another, so only the last event's would be heard.
    const auto last = std::find_if(events.rbegin(), events.rend(),
                                   [](const Event& event) { return event.what.tone != Tone::Neutral; });
    if (std::ranges::count(events, kGameEnded, &Event::what) > 0)
        Play(controller.GetGame().IsVictory() ? "win" : "lose");
    else if (last != events.rend())
        Play(last->what.tone == Tone::Gain ? "collect" : last->what.tone == Tone::Harm ? "hurt" : "level");
    else if (hasNewCount)
        Play("count");
    else if (m_phase == Phase::Playing && before == Phase::Countdown)
        Play("go");
}

void Sounds::Play(const std::string& name)
{
    if (!IsOn())
        return;
    const wxLogNull quiet;  // a PC with no sound device is no failure
    wxSound& sound = m_loaded[name];
    const std::string_view wave = ResourceAt("res/sounds/" + name + ".wav");
    if (sound.IsOk() || sound.Create(wave.size(), wave.data()))
        sound.Play(wxSOUND_ASYNC);
}
