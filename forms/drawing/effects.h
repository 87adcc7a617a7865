// Short animations over a field. They only draw, so they can never change a game.
#pragma once

#include "forms/drawing/canvas.h"

#include <chrono>

struct Effect
{
    std::chrono::milliseconds length{};
    /// Draws it at a progress from 0 to 1.
    std::function<void(Canvas&, double)> draw;
    /// With Reduce Motion it stands still at this progress. One that has nothing to tell is then left out.
    std::optional<double> stillAt;
    std::chrono::milliseconds delay{};

    Effect After(std::chrono::milliseconds wait) const { return {length, draw, stillAt, delay + wait}; }
};

/// What a game shows for one of its events.
struct Reaction
{
    std::vector<Effect> effects;
    /// The rules take a step before it is drawn, so a sound waits this long for the picture to catch up.
    std::chrono::milliseconds soundDelay{};
};

/// The effects that are under way.
class Effects
{
public:
    using Duration = std::chrono::duration<double, std::milli>;

    void Add(Effect effect, bool reducesMotion);
    void Clear() { m_running.clear(); }
    void Advance(Duration passed);
    bool IsEmpty() const { return m_running.empty(); }
    std::size_t Count() const { return m_running.size(); }
    void Draw(Canvas& canvas) const;

private:
    struct Running
    {
        Effect effect;
        Duration age{};
    };

    std::vector<Running> m_running;
};
