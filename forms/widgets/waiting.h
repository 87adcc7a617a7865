// Work that may take long runs on another thread, so that every window goes on answering.
#pragma once

#include <functional>
#include <future>
#include <wx/string.h>

class wxWindow;

/// What the player sees and can do meanwhile.
struct Waiting
{
    wxString title;                  ///< Without one, and without a text, it just asks for a moment.
    std::function<wxString()> text;  ///< Asked again and again.
    std::function<void()> onCancel;  ///< Without it, there is no Cancel button.
};

/// Returns once `isDone`, which may wait for as long as it is told. All but a short wait is spent in a modal
/// dialog.
void Await(wxWindow* parent, const std::function<bool(std::chrono::milliseconds)>& isDone,
           const Waiting& waiting);

/// Gives the work's value, or throws what it throws. The work must touch no window.
template <class Work>
auto RunAside(wxWindow* parent, const Work& work, const Waiting& waiting = {})
{
    auto running = std::async(std::launch::async, std::cref(work));
    Await(
        parent,
        [&](std::chrono::milliseconds time) { return running.wait_for(time) == std::future_status::ready; },
        waiting);
    return running.get();
}
