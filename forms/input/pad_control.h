// Brings the game controllers' events to a form's thread, and to its game or its open dialog.
#pragma once

#include "forms/devices/pad_play.h"
#include "forms/devices/pad_watch.h"

#include <wx/toplevel.h>

class PadControl : private wxEvtHandler
{
public:
    PadControl(wxTopLevelWindow& form, PadWatch& watch, Controller& controller, const KeyMap& keys,
               bool repeats);
    ~PadControl() override;

private:
    void Take(const PadEvent& event);

    wxTopLevelWindow& m_form;
    PadWatch& m_watch;
    Controller& m_controller;
    PadPlay m_play;
};
