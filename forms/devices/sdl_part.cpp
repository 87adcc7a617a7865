#include "forms/devices/sdl_part.h"

#include <SDL.h>
#include <mutex>

namespace
{
std::mutex& StartAndStop()
{
    static std::mutex mutex;
    return mutex;
}
}

SdlPart::SdlPart(std::uint32_t subsystem) : m_subsystem(subsystem)
{
    const std::lock_guard lock(StartAndStop());
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // or SDL would take over Ctrl+C
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");     // on Windows, as SDL has no window here
    SDL_SetMainReady();
    m_isRunning = SDL_InitSubSystem(subsystem) == 0;
}

SdlPart::~SdlPart()
{
    const std::lock_guard lock(StartAndStop());
    if (m_isRunning)
        SDL_QuitSubSystem(m_subsystem);
    if (SDL_WasInit(0) == 0)
        SDL_Quit();
    SDL_TLSCleanup();  // SDL does that only for the threads that it has started
}
