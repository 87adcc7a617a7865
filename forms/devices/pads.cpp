#include "forms/devices/pads.h"

#include <SDL.h>
#include <algorithm>
#include <array>

namespace
{
constexpr std::array<SDL_GameControllerButton, kPadButtons> kSdlButtons{
    SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A,          SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_BACK,      SDL_CONTROLLER_BUTTON_X,          SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_B};

constexpr int kLeastLean = SDL_JOYSTICK_AXIS_MAX / 2;
/// The way that is held counts for this much more, so that a trembling thumb does not flip between two.
constexpr int kHeldBonus = SDL_JOYSTICK_AXIS_MAX / 8;

std::bitset<kPadButtons> ButtonsDown(SDL_GameController* device, const std::bitset<kPadButtons>& before)
{
    std::bitset<kPadButtons> down;
    for (std::size_t button = 0; button < kPadButtons; ++button)
        down[button] = SDL_GameControllerGetButton(device, kSdlButtons.at(button)) != 0;
    const int x = SDL_GameControllerGetAxis(device, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = SDL_GameControllerGetAxis(device, SDL_CONTROLLER_AXIS_LEFTY);
    std::array leans{-y, x, y, -x};
    for (std::size_t way = 0; way < leans.size(); ++way)
        leans.at(way) += before[way] ? kHeldBonus : 0;
    if (const auto* most = std::ranges::max_element(leans); *most >= kLeastLean)
        down.set(static_cast<std::size_t>(most - leans.begin()));
    return down;
}
}

Pads::Pads() : m_sdl(SDL_INIT_GAMECONTROLLER)
{
    if (m_sdl.IsRunning())
        SDL_JoystickEventState(SDL_IGNORE);  // nobody reads SDL's queue
}

void Pads::OpenNewPads()
{
    for (int index = 0; index < SDL_NumJoysticks(); ++index)
    {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
        const bool isKnown =
            std::ranges::any_of(m_pads, [&](const auto& entry) { return entry.second.id == id; });
        if (isKnown || SDL_IsGameController(index) == SDL_FALSE || SDL_GameControllerOpen(index) == nullptr)
            continue;
        std::size_t number = 0;
        while (m_pads.contains(number))
            ++number;
        m_pads[number] = {id};
    }
}

std::vector<PadEvent> Pads::Poll()
{
    using enum PadEvent::Kind;
    if (!m_sdl.IsRunning())
        return {};
    SDL_GameControllerUpdate();
    OpenNewPads();
    std::vector<PadEvent> events;
    for (auto& [number, pad] : m_pads)
    {
        SDL_GameController* device = SDL_GameControllerFromInstanceID(pad.id);
        const bool isAttached = SDL_GameControllerGetAttached(device) == SDL_TRUE;
        const Buttons down = isAttached ? ButtonsDown(device, pad.down) : Buttons();
        for (std::size_t button = 0; button < kPadButtons; ++button)
            if (down[button] != pad.down[button])
                events.push_back({number, down[button] ? Pressed : Released, static_cast<PadButton>(button)});
        pad.down = down;
        if (isAttached)
            continue;
        SDL_GameControllerClose(device);
        events.push_back({number, Unplugged});
    }
    for (const PadEvent& event : events)
        if (event.kind == Unplugged)
            m_pads.erase(event.pad);
    return events;
}
