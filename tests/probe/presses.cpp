#include "tests/probe/presses.h"

#include "db/database.h"

#ifdef _WIN32
#include <wx/msw/wrapwin.h>
#else
#include <gtk/gtk.h>
#endif

namespace
{
UnixTime lastPress;

#ifdef _WIN32
LRESULT CALLBACK NotePress(int code, WPARAM removal, LPARAM message)
{
    for (const int press : {WM_KEYDOWN, WM_SYSKEYDOWN, WM_LBUTTONDOWN, WM_LBUTTONDBLCLK, WM_RBUTTONDOWN,
                            WM_NCLBUTTONDOWN, WM_MOUSEWHEEL})
        if (static_cast<int>(reinterpret_cast<const MSG*>(message)->message) == press)
            lastPress = UnixTimeNow();
    return CallNextHookEx(nullptr, code, removal, message);
}
#else
gboolean NotePress(GSignalInvocationHint* /*signal*/, guint /*count*/, const GValue* arguments,
                   gpointer /*data*/)
{
    const GdkEventType type = static_cast<const GdkEvent*>(g_value_get_boxed(arguments + 1))->type;
    if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_SCROLL)
        lastPress = UnixTimeNow();
    return TRUE;
}
#endif
}

void WatchPresses()
{
#ifdef _WIN32
    SetWindowsHookExW(WH_GETMESSAGE, NotePress, nullptr, GetCurrentThreadId());
#else
    g_signal_add_emission_hook(g_signal_lookup("event", GTK_TYPE_WIDGET), 0, NotePress, nullptr, nullptr);
#endif
}

UnixTime LastPress()
{
    return lastPress;
}
