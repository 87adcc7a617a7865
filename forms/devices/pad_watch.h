// Watches the game controllers on a thread of its own, as finding them can take a while.
#pragma once

#include "forms/devices/pad_event.h"

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

/// It does nothing while nobody listens, and only looks once a second while no pad is plugged in.
class PadWatch
{
public:
    /// Is called on the watch's thread, and must not call the watch.
    using Listener = std::function<void(const PadEvent&)>;

    PadWatch() = default;
    PadWatch(const PadWatch&) = delete;
    PadWatch& operator=(const PadWatch&) = delete;
    ~PadWatch();

    void Add(const void* owner, Listener listener);
    /// Once this returns, that owner's listener is not called again.
    void Remove(const void* owner);

private:
    void Watch();

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::map<const void*, Listener> m_listeners;
    bool m_isOver = false;
    std::thread m_thread;
};
