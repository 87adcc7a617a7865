// Sets the clock's speed for the player, when the game calls for it.
#pragma once

#include "forms/play/controller.h"

namespace cure
{
/// A settled race hurries to its end. While a question waits, or an outbreak that a free team could go to,
/// the clock goes at Normal, and afterward as fast as before. The player can always choose another speed.
class Pace
{
public:
    explicit Pace(Controller& controller) : m_controller(controller) {}

    void Reset() { m_need = Need::None; }
    /// Call it after every change.
    void Follow(Status settled);

private:
    enum class Need : std::uint8_t
    {
        None,
        Team,
        Answer,
        Hurry
    };

    Need NeedNow(Status settled) const;

    Controller& m_controller;
    Need m_need = Need::None;
    double m_chosenSpeed = 1;
};
}
