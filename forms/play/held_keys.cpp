#include "forms/play/held_keys.h"

bool HeldKeys::Press(unsigned key, std::optional<Steer> steer)
{
    if (IsDown(key))
        return false;
    m_down.insert(m_down.begin(), {key, steer});
    return true;
}

void HeldKeys::Release(unsigned key)
{
    std::erase_if(m_down, [&](const Key& down) { return down.code == key; });
}

void HeldKeys::Mute()
{
    for (Key& key : m_down)
        key.steer.reset();
}

void HeldKeys::ReleaseAll()
{
    m_down.clear();
    m_sent.clear();
}

std::vector<Steer> HeldKeys::TakeForTick(const std::function<bool(const Steer&)>& canGo, bool takesDiagonals)
{
    const auto isOutdone = [&](const Steer& steer) {
        return std::ranges::any_of(m_sent, [&](const Steer& sent) {
            const bool isAtRightAngles =
                sent.direction != steer.direction && sent.direction != Opposite(steer.direction);
            return sent.player == steer.player && !(takesDiagonals && isAtRightAngles);
        });
    };
    std::vector<Steer> steers;
    for (const bool takesBlocked : {false, true})
        for (const Key& key : m_down)
            if (key.steer && (takesBlocked || canGo(*key.steer)) && !isOutdone(*key.steer))
            {
                steers.push_back(*key.steer);
                NoteSent(*key.steer);
            }
    m_sent.clear();
    return steers;
}
