// Ctrl+Shift+Q, which abandons a game of Cure wherever the focus is.
#pragma once

#include "forms/common/session.h"

#include <wx/eventfilter.h>
#include <wx/window.h>

/// It sees every key of the program for as long as it lives.
class AbandonKey : private wxEventFilter
{
public:
    AbandonKey(const wxWindow& form, const Session& session, std::function<void()> onPress);
    ~AbandonKey() override;

private:
    int FilterEvent(wxEvent& event) override;

    const wxWindow& m_form;
    const Session& m_session;
    std::function<void()> m_onPress;
};
