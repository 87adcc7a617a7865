// One of SDL's virtual game controllers, which is plugged in for as long as this lives.
#pragma once

#include "forms/devices/sdl_part.h"

#include <SDL.h>
#include <stdexcept>

class VirtualPad
{
public:
    VirtualPad()
        : m_device(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
              SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0)))
    {
        if (m_device == nullptr)
            throw std::runtime_error(SDL_GetError());
    }

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad()
    {
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_device))
                SDL_JoystickDetachVirtual(index);
        SDL_JoystickClose(m_device);
    }

    /// By SDL's name for the button, such as "a" or "dpup".
    void Set(const char* button, bool isDown)
    {
        SDL_JoystickSetVirtualButton(m_device, SDL_GameControllerGetButtonFromString(button), isDown ? 1 : 0);
    }

    void Lean(Sint16 x, Sint16 y)
    {
        SDL_JoystickSetVirtualAxis(m_device, SDL_CONTROLLER_AXIS_LEFTX, x);
        SDL_JoystickSetVirtualAxis(m_device, SDL_CONTROLLER_AXIS_LEFTY, y);
    }

private:
    SdlPart m_sdl{SDL_INIT_GAMECONTROLLER};
    SDL_Joystick* m_device;
};
