#include "forms/common/sounds.h"

#include "games/core/resources.h"

#include <wx/log.h>

Sounds::~Sounds()
{
    if (!m_loaded.empty())
        wxSound::Stop();  // the system reads the samples while it plays
}

void Sounds::Follow(const Session& session)
{
    const Game& game = session.GetGame();
    const PlayClock& clock = session.Clock();
    const Phase before = std::exchange(m_phase, clock.GetPhase());
    const int count = m_phase == Phase::Countdown && clock.NeedsFrames() ? clock.Count() : 0;
    const bool hasNewCount = std::exchange(m_count, count) != count && count > 0;
    const bool hasNewCue = std::exchange(m_cues, game.CueCount()) < game.CueCount() && before != Phase::Ready;

    if (m_phase == Phase::Over && before == Phase::Playing && game.IsOver())
        Play(game.GetStatus() == Status::Won ? "win" : "lose");
    else if (hasNewCue)
        Play(std::array{"collect", "hurt", "level"}.at(static_cast<std::size_t>(game.LastCue())));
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
