// What a game controller does. The code calls it a pad, as Controller is the class that runs a game.
#pragma once

#include <cstddef>
#include <cstdint>

/// The first four are in the order of Direction, and stand for the cross and the left stick alike.
enum class PadButton : std::uint8_t
{
    Up,
    Right,
    Down,
    Left,
    Confirm,
    Pause,
    Levels,
    FirstAction,
    SecondAction,
    ThirdAction  ///< Outside play it goes back, as Escape does.
};
inline constexpr std::size_t kPadButtons = 10;

struct PadEvent
{
    enum class Kind : std::uint8_t
    {
        Pressed,
        Released,
        Unplugged
    };

    std::size_t pad = 0;  ///< A pad takes the lowest free number when it is plugged in, and keeps it.
    Kind kind = Kind::Pressed;
    PadButton button = PadButton::Up;

    friend bool operator==(const PadEvent&, const PadEvent&) = default;
};
