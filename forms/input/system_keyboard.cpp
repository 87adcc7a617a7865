// What wxWidgets cannot ask of the keyboard.
#include "forms/input/key_events.h"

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

bool ConfirmDialogOver(wxWindow& form)
{
#ifdef __WXMSW__
    HWND dialog = GetActiveWindow();
    return dialog != nullptr && GetWindow(dialog, GW_OWNER) == form.GetHWND() &&
           PostMessageW(GetFocus(), WM_KEYDOWN, VK_RETURN, 0) != 0;
#else
    auto* dialog = reinterpret_cast<GtkWindow*>(gtk_grab_get_current());
    return GTK_IS_WINDOW(dialog) && gtk_window_is_active(dialog) != 0 &&
           gtk_window_get_transient_for(dialog) == reinterpret_cast<GtkWindow*>(form.GetHandle()) &&
           gtk_window_activate_default(dialog) != 0;
#endif
}

void WakeMessageBoxOver([[maybe_unused]] WXWidget form)
{
#ifdef __WXMSW__
    PostMessageW(form, WM_NULL, 0, 0);
#endif
}
