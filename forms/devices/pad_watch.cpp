#include "forms/devices/pad_watch.h"

#include "forms/devices/pads.h"

namespace
{
constexpr std::chrono::milliseconds kWithPads{10};
constexpr std::chrono::milliseconds kWithoutPads{1000};
}

PadWatch::~PadWatch()
{
    {
        const std::lock_guard lock(m_mutex);
        m_isOver = true;
        m_wake.notify_one();
    }
    if (m_thread.joinable())
        m_thread.join();
}

void PadWatch::Add(const void* owner, Listener listener)
{
    const std::lock_guard lock(m_mutex);
    m_listeners[owner] = std::move(listener);
    if (!m_thread.joinable())
        m_thread = std::thread(&PadWatch::Watch, this);
    m_wake.notify_one();
}

void PadWatch::Remove(const void* owner)
{
    const std::lock_guard lock(m_mutex);
    m_listeners.erase(owner);
}

void PadWatch::Watch()
{
    Pads pads;
    std::unique_lock lock(m_mutex);
    while (!m_isOver)
    {
        lock.unlock();
        const std::vector<PadEvent> events = pads.Poll();
        lock.lock();
        for (const PadEvent& event : events)
            for (const auto& [owner, listener] : m_listeners)
                listener(event);
        m_wake.wait_for(lock, pads.IsEmpty() ? kWithoutPads : kWithPads, [&] { return m_isOver; });
        m_wake.wait(lock, [&] { return m_isOver || !m_listeners.empty(); });
    }
}
