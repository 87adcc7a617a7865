// The short sounds of a form.
#pragma once

#include "forms/common/session.h"
#include "forms/common/settings.h"

#include <wx/sound.h>

/// Listens to a session, and plays what its countdown, cues and ending call for.
class Sounds
{
public:
    explicit Sounds(Settings& settings) : m_settings(settings) {}
    Sounds(const Sounds&) = delete;
    Sounds& operator=(const Sounds&) = delete;
    ~Sounds();

    bool IsOn() const { return m_settings.GetNumber("sound", 1) != 0; }
    void SetOn(bool on) { m_settings.SetNumber("sound", on ? 1 : 0); }

    void Follow(const Session& session);

private:
    void Play(const std::string& name);

    Settings& m_settings;
    std::map<std::string, wxSound> m_loaded;
    Phase m_phase = Phase::Ready;
    int m_count = 0;
    int m_cues = 0;
};
