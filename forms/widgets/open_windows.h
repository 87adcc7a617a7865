// Finds a window that is open already, so that a second one is not made.
#pragma once

#include <vector>
#include <wx/app.h>
#include <wx/toplevel.h>

/// A window that has been closed lives on until the program is idle, and is not among them.
template <class Window>
std::vector<Window*> OpenWindows()
{
    std::vector<Window*> windows;
    for (wxWindow* each : wxTopLevelWindows)
        if (auto* window = dynamic_cast<Window*>(each);
            window != nullptr && !wxTheApp->IsScheduledForDestruction(window))
            windows.push_back(window);
    return windows;
}

/// For a kind of which there is at most one. Null if it is not open.
template <class Window>
Window* OpenWindow()
{
    const std::vector<Window*> windows = OpenWindows<Window>();
    return windows.empty() ? nullptr : windows.front();
}

/// Whether it is new, minimised or covered.
inline void BringForward(wxTopLevelWindow& window)
{
    window.Iconize(false);
    if (!window.Show())
        window.Raise();
}
