// What wxWidgets cannot ask of the keyboard.
#include "forms/input/key_events.h"

#include <wx/thread.h>
#include <wx/window.h>
#ifdef __WXMSW__
#include <wx/msw/wrapwin.h>
// Only after the Windows headers:
#include <imm.h>
#else
#include <gtk/gtk.h>
#endif

std::string LabelAtScanCode(unsigned scanCode)
{
#ifdef __WXMSW__
    const unsigned character =
        MapVirtualKeyW(MapVirtualKeyW(scanCode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) & 0xFFFFU;
#else
    const GdkKeymapKey key{scanCode + 8, 0, 0};
    const unsigned character = gdk_keyval_to_unicode(gdk_keyval_to_upper(
        gdk_keymap_lookup_key(gdk_keymap_get_for_display(gdk_display_get_default()), &key)));
#endif
    return character > ' ' ? wxString(wxUniChar(character)).Upper().utf8_string() : std::string();
}

void TurnOffInputMethod([[maybe_unused]] wxWindow& window)
{
#ifdef __WXMSW__  // wxGTK gives the input method only those keys that no handler has taken
    ImmAssociateContext(window.GetHWND(), nullptr);
#endif
}

void PressDefaultButton()
{
#ifdef __WXMSW__
    if (GetActiveWindow() != nullptr)
        PostMessageW(GetFocus(), WM_KEYDOWN, VK_RETURN, 0);
#else
    const std::unique_ptr<GList, decltype(&g_list_free)> windows(gtk_window_list_toplevels(), g_list_free);
    for (const GList* each = windows.get(); each != nullptr; each = each->next)
        if (auto* window = static_cast<GtkWindow*>(each->data); gtk_window_is_active(window) != 0)
            return static_cast<void>(gtk_window_activate_default(window));
#endif
}

void WakeMessageBox()
{
#ifdef __WXMSW__
    PostThreadMessageW(wxThread::GetMainId(), WM_NULL, 0, 0);
#endif
}
