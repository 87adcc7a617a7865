#include "forms/devices/sounds.h"

#include "games/core/support/resources.h"
#include "games/core/support/text.h"

#include <algorithm>

int Sounds::Volume() const
{
    return std::clamp(m_settings.GetNumber("volume", kVolumes.back()), kVolumes.front(), kVolumes.back());
}

void Sounds::Play(const std::string& game, std::string_view name, std::chrono::milliseconds delay)
{
    const std::string file = ReplaceAll(name, " ", "-") + ".wav";
    for (const std::string& folder : {"res/sounds/" + game + "/", std::string("res/sounds/")})
        if (const auto found = ResourcesUnder(folder + file); !found.empty() && IsOn())
            return m_mixer.Play(found.front().bytes, Volume() * Volume() / 100,
                                delay);  // the ear hears ratios
}

void Sounds::StayReady()
{
    if (IsOn())
        m_mixer.StayReady();
}
