#include "forms/game_form/reactions.h"

#include "forms/drawing/effect_kit.h"
#include "forms/widgets/wx_text.h"

#include <set>

using namespace std::chrono_literals;

namespace
{
/// What caused the end is seen and heard first.
constexpr Milliseconds kAfterCause = 200ms;
}

void Reactions::Take(const Events& events)
{
    FollowClock();
    std::set<std::string_view> heard;
    for (const Event& event : events)
    {
        if (event.what == kLevelEntered)
            CelebrateLevel();
        else if (event.what == kGameEnded)
            MarkEnd();

        const Reaction reaction =
            m_type.react == nullptr ? Reaction() : m_type.react(event, m_field.CurrentScene());
        for (const Effect& effect : reaction.effects)
            Show(effect);
        if (heard.insert(event.what.name).second)
            Sound(event.what.name, reaction.soundDelay);
    }
}

void Reactions::FollowClock()
{
    const PlayClock& clock = m_controller.Clock();
    const bool isInInterlude = m_controller.Interlude().has_value();
    const bool hasJustPaused = !std::exchange(m_wasPaused, clock.IsPaused()) && clock.IsPaused();
    const bool hasLeftInterlude = std::exchange(m_wasInInterlude, isInInterlude) && !isInInterlude;
    if (hasJustPaused || hasLeftInterlude)
        m_field.GetEffects().Clear();
    if (clock.NeedsFrames())
        m_context.GetSounds().StayReady();

    const Phase before = std::exchange(m_phase, clock.GetPhase());
    const int count = m_field.CurrentScene().count;
    if (std::exchange(m_count, count) != count && count > 0)
        Sound("count");
    else if (m_phase == Phase::Playing && before == Phase::Countdown)
        Sound("go");
}

void Reactions::CelebrateLevel()
{
    if (m_controller.GetGame().Clearances().empty())  // a round has ended, and its form tells how
        return;
    const std::optional<std::size_t> level =
        m_type.game.PlaceOf(m_field.ShownGame().CurrentLevel().ContentKey());
    std::optional<Stars> stars;
    for (const EarnedStars& each : StarsEarnedIn(m_type.game, m_controller.GetGame()))
        if (each.level == level)
            stars = each.stars;
    const Point top = m_field.VisibleTopLeft();
    const Point bottom = m_field.VisibleBottomRight();
    ThrowConfetti();
    Show(Banner(wxString::Format(_("Level %d cleared!"), m_field.ShownGame().CampaignLevel()), stars,
                {(top.x + bottom.x) / 2, std::lerp(top.y, bottom.y, 0.3)})
             .After(kAfterCause));
    Sound("level", kAfterCause);
}

void Reactions::MarkEnd()
{
    const bool isVictory = m_controller.GetGame().IsVictory();
    const bool isRecord = m_controller.IsPlayed() && m_controller.Scores().Last().IsRecord();
    if (isVictory || isRecord)
        ThrowConfetti();
    Sound(isRecord ? "record" : isVictory ? "win" : "lose", 2 * kAfterCause);
}

void Reactions::ThrowConfetti()
{
    Show(Confetti(m_field.VisibleTopLeft(), m_field.VisibleBottomRight()).After(kAfterCause));
}
