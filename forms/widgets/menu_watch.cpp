#include "forms/widgets/menu_watch.h"

#ifdef __WXMSW__
#include <wx/msw/wrapcctl.h>

class MenuWatch::Listener
{
public:
    Listener(wxFrame& frame, MenuWatch& watch) : m_window(frame.GetHWND())
    {
        SetWindowSubclass(m_window, OnMessage, 0, reinterpret_cast<DWORD_PTR>(&watch));
    }
    ~Listener() { RemoveWindowSubclass(m_window, OnMessage, 0); }

private:
    static LRESULT CALLBACK OnMessage(HWND window, UINT message, WPARAM first, LPARAM second, UINT_PTR /*id*/,
                                      DWORD_PTR watch)
    {
        if (message == WM_ENTERMENULOOP || message == WM_EXITMENULOOP)
            reinterpret_cast<MenuWatch*>(watch)->Note(nullptr, message == WM_ENTERMENULOOP);
        return DefSubclassProc(window, message, first, second);
    }

    HWND m_window;
};
#else
/// Its bindings end with it, as it is an event handler.
class MenuWatch::Listener : public wxEvtHandler
{
public:
    Listener(wxFrame& frame, MenuWatch& watch) : m_watch(watch)
    {
        frame.Bind(wxEVT_MENU_OPEN, &Listener::OnMenu, this);
        frame.Bind(wxEVT_MENU_CLOSE, &Listener::OnMenu, this);
    }

private:
    void OnMenu(wxMenuEvent& event)
    {
        event.Skip();
        m_watch.Note(event.GetMenu(), event.GetEventType() == wxEVT_MENU_OPEN);
    }

    MenuWatch& m_watch;
};
#endif

MenuWatch::MenuWatch(wxFrame& frame, std::function<void(bool)> onChange)
    : m_onChange(std::move(onChange)), m_listener(std::make_unique<Listener>(frame, *this))
{
}

MenuWatch::~MenuWatch() = default;

void MenuWatch::Note(const wxMenu* menu, bool isOpen)
{
    const bool wasActive = IsActive();
    if (isOpen)
        m_openMenus.insert(menu);
    else
        m_openMenus.erase(menu);
    if (IsActive() != wasActive)
        m_onChange(IsActive());
}
