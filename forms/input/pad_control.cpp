#include "forms/input/pad_control.h"

#include "forms/input/key_events.h"

#include <wx/tglbtn.h>
#include <wx/toplevel.h>

namespace
{
void PressAsKey(PadButton button)
{
    using enum PadButton;
    const std::map<PadButton, wxKeyCode> keys{{Up, WXK_UP},          {Right, WXK_RIGHT},
                                              {Down, WXK_DOWN},      {Left, WXK_LEFT},
                                              {Confirm, WXK_RETURN}, {ThirdAction, WXK_ESCAPE}};
    if (!keys.contains(button))
        return;
    wxKeyEvent key(wxEVT_CHAR_HOOK);
    key.m_keyCode = keys.at(button);
    wxWindow* focus = wxWindow::FindFocus();  // none in a message box, which is the system's
    key.SetEventObject(focus);
    if (button == Confirm && dynamic_cast<wxAnyButton*>(focus) != nullptr)
    {
        wxCommandEvent click(dynamic_cast<wxToggleButton*>(focus) == nullptr ? wxEVT_BUTTON
                                                                             : wxEVT_TOGGLEBUTTON,
                             focus->GetId());
        click.SetEventObject(focus);
        return wxPostEvent(focus, click);
    }
    if (focus != nullptr && focus->ProcessWindowEvent(key))
        return;
    if (button == Confirm)
        PressDefaultButton();
    else
        FollowArrow(key);
}

/// A press goes to the window that has the keyboard, so none reaches a game behind another window.
void Deliver(const PadEvent& event)
{
    const bool isPress = event.kind == PadEvent::Kind::Pressed;
    for (wxWindow* window : wxTopLevelWindows)
        if (auto* taker = dynamic_cast<PadTaker*>(window); taker != nullptr && !isPress)
            taker->TakePad(event);
        else if (taker != nullptr && dynamic_cast<wxTopLevelWindow&>(*window).IsActive())
            return taker->TakePad(event);
    if (isPress)
        PressAsKey(event.button);
}
}

PadControl::PadControl(PadWatch& watch) : m_watch(watch)
{
    watch.Add(this, [this](const PadEvent& event) {
        CallAfter([event] { Deliver(event); });
        WakeMessageBox();
    });
}
