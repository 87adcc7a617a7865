// One of SDL's subsystems, started for as long as this lives.
#pragma once

#include <cstdint>

/// Sound and controllers start theirs on different threads, which SDL alone would not bear.
class SdlPart
{
public:
    /// `subsystem` is one of the SDL_INIT flags.
    explicit SdlPart(std::uint32_t subsystem);
    SdlPart(const SdlPart&) = delete;
    SdlPart& operator=(const SdlPart&) = delete;
    ~SdlPart();

    bool IsRunning() const { return m_isRunning; }

private:
    std::uint32_t m_subsystem;
    bool m_isRunning = false;
};
