// Whether a window's menu bar has the keys.
#pragma once

#include <functional>
#include <memory>
#include <set>
#include <wx/frame.h>

/// Windows gives the keys to the menu bar at a tap on Alt or F10, before any menu opens, and wxWidgets sends
/// no event for that. So there, this listens to the window's own messages.
class MenuWatch
{
public:
    explicit MenuWatch(
        wxFrame& frame, std::function<void(bool isActive)> onChange = [](bool) {});
    MenuWatch(const MenuWatch&) = delete;
    MenuWatch& operator=(const MenuWatch&) = delete;
    ~MenuWatch();

    bool IsActive() const { return !m_openMenus.empty(); }

private:
    class Listener;

    /// A null menu stands for the bar itself.
    void Note(const wxMenu* menu, bool isOpen);

    std::function<void(bool)> m_onChange;
    std::set<const wxMenu*> m_openMenus;  ///< A set, as GTK may report a menu twice.
    std::unique_ptr<Listener> m_listener;
};
