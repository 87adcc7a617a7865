// The program's sounds, by name, at the player's volume.
#pragma once

#include "forms/devices/mixer.h"
#include "forms/play/settings.h"

#include <array>

class Sounds
{
public:
    /// In percent.
    static constexpr std::array kVolumes{25, 50, 75, 100};

    explicit Sounds(Settings& settings) : m_settings(settings) {}

    bool IsOn() const { return m_settings.GetNumber("sound", 1) != 0; }
    void SetOn(bool on) { m_settings.SetNumber("sound", on ? 1 : 0); }
    int Volume() const;
    void SetVolume(int percent) { m_settings.SetNumber("volume", percent); }

    /// Plays res/sounds/GAME/NAME.wav, or else res/sounds/NAME.wav, or else nothing. Spaces in the name are
    /// dashes.
    void Play(const std::string& game, std::string_view name, std::chrono::milliseconds delay = {});
    /// Call it in every frame of play.
    void StayReady();

private:
    Settings& m_settings;
    Mixer m_mixer;
};
