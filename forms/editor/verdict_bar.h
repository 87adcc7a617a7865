// The strip that says whether the level being drawn can be played. The checker runs on another thread.
#pragma once

#include "forms/play/background_check.h"
#include "forms/widgets/plain_panel.h"

#include <wx/timer.h>

class wxStaticText;

class VerdictBar : public PlainPanel
{
public:
    VerdictBar(wxWindow* parent, const GameType& game, std::function<void(const Verdict&)> onVerdict);

    void Check(const Level& level);

    /// None while the level is being checked.
    const std::optional<Verdict>& Latest() const { return m_latest; }

    /// Destroying the bar while it is busy waits for the checker.
    bool IsBusy() const { return m_check.IsRunning(); }

    /// Gives no more verdicts, and calls `onIdle` once it is no longer busy.
    void Retire(std::function<void()> onIdle);

private:
    void OnTimer(wxTimerEvent& event);
    void ShowText(const wxString& text, const wxColour& color);

    BackgroundCheck m_check;
    std::function<void(const Verdict&)> m_onVerdict;
    std::function<void()> m_onIdle;
    wxTimer m_timer;
    int m_polls = 0;
    std::optional<Verdict> m_latest;
    wxStaticText* m_text;
};
