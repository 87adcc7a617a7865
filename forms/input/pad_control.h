// Brings the game controllers' events to the windows.
#pragma once

#include "forms/devices/pad_watch.h"

#include <wx/event.h>

/// A window that plays with the controllers. In any other, their buttons stand for the arrows, Enter and
/// Escape.
class PadTaker
{
public:
    virtual void TakePad(const PadEvent& event) = 0;

protected:
    ~PadTaker() = default;
};

class PadControl : private wxEvtHandler
{
public:
    explicit PadControl(PadWatch& watch);
    ~PadControl() override { m_watch.Remove(this); }

private:
    PadWatch& m_watch;
};
