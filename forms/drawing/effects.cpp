#include "forms/drawing/effects.h"

namespace
{
/// A fast replay could bring more than a frame has time for.
constexpr std::size_t kMostEffects = 24;
}

void Effects::Add(Effect effect, bool reducesMotion)
{
    if (reducesMotion && !effect.stillAt)
        return;
    if (!reducesMotion)
        effect.stillAt.reset();
    if (m_running.size() == kMostEffects)
        m_running.erase(m_running.begin());
    m_running.push_back({std::move(effect)});
}

void Effects::Advance(Duration passed)
{
    for (Running& running : m_running)
        running.age += passed;
    std::erase_if(m_running,
                  [](const Running& each) { return each.age >= each.effect.delay + each.effect.length; });
}

void Effects::Draw(Canvas& canvas) const
{
    for (const auto& [effect, age] : m_running)
        if (age >= effect.delay)
            effect.draw(canvas, effect.stillAt.value_or((age - effect.delay) / effect.length));
}
