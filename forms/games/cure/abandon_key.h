// Ctrl+Shift+Q, which abandons a game of Cure wherever the focus is.
#pragma once

#include "forms/play/controller.h"

#include <wx/eventfilter.h>
#include <wx/window.h>

namespace cure
{
/// It sees every key of the program for as long as it lives.
class AbandonKey : private wxEventFilter
{
public:
    AbandonKey(const wxWindow& form, const Controller& controller, std::function<void()> onPress);
    ~AbandonKey() override;

private:
    int FilterEvent(wxEvent& event) override;

    const wxWindow& m_form;
    const Controller& m_controller;
    std::function<void()> m_onPress;
};
}
