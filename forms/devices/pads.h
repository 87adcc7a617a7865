// The game controllers that are plugged in, read through SDL2.
#pragma once

#include "forms/devices/pad_event.h"
#include "forms/devices/sdl_part.h"

#include <bitset>
#include <map>
#include <vector>

/// It is made, used and destroyed on one thread.
class Pads
{
public:
    Pads();

    /// What has changed since the last call.
    std::vector<PadEvent> Poll();
    bool IsEmpty() const { return m_pads.empty(); }

private:
    using Buttons = std::bitset<kPadButtons>;

    /// SDL keeps the device open until it is closed by its id, or the subsystem stops.
    struct Pad
    {
        std::int32_t id = 0;
        Buttons down;
    };

    void OpenNewPads();

    SdlPart m_sdl;
    std::map<std::size_t, Pad> m_pads;
};
