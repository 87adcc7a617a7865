#include "forms/input/pad_control.h"

#include "forms/input/key_events.h"

PadControl::PadControl(wxTopLevelWindow& form, PadWatch& watch, Controller& controller, const KeyMap& keys,
                       bool repeats)
    : m_form(form), m_watch(watch), m_controller(controller), m_play(controller, keys, repeats)
{
    watch.Add(this, [this, window = form.GetHandle()](const PadEvent& event) {
        CallAfter([this, event] { Take(event); });
        WakeMessageBoxOver(window);
    });
}

PadControl::~PadControl()
{
    m_watch.Remove(this);
}

/// Presses go to the window that has the keyboard, so none reaches a game behind another window.
void PadControl::Take(const PadEvent& event)
{
    if (m_controller.GetStage() == Stage::Empty || m_controller.GetStage() == Stage::Closed)
        return;
    const bool isPress = event.kind == PadEvent::Kind::Pressed;
    if (isPress && event.button == PadButton::Confirm && ConfirmDialogOver(m_form))
        return;
    if (!isPress || (m_form.IsActive() && !m_controller.Clock().IsHeld()))
        m_play.Take(event);
}
