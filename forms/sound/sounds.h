// The short sounds of a form.
#pragma once

#include "forms/play/controller.h"
#include "forms/play/settings.h"

#include <wx/sound.h>

/// Plays what a game's countdown and events call for.
class Sounds
{
public:
    explicit Sounds(Settings& settings) : m_settings(settings) {}
    Sounds(const Sounds&) = delete;
    Sounds& operator=(const Sounds&) = delete;
    ~Sounds();

    bool IsOn() const { return m_settings.GetNumber("sound", 1) != 0; }
    void SetOn(bool on) { m_settings.SetNumber("sound", on ? 1 : 0); }

    /// Call it after every change.
    void PlayFor(const Controller& controller, const Events& events);

private:
    void Play(const std::string& name);

    Settings& m_settings;
    std::map<std::string, wxSound> m_loaded;
    Phase m_phase = Phase::Ready;
    int m_count = 0;
};
