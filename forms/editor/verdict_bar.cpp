#include "forms/editor/verdict_bar.h"

#include "forms/widgets/wx_text.h"

#include <wx/sizer.h>
#include <wx/stattext.h>

namespace
{
constexpr int kPollMs = 20;
constexpr int kPollsBeforeSayingSo = 10;
}

VerdictBar::VerdictBar(wxWindow* parent, const GameType& game, std::function<void(const Verdict&)> onVerdict)
    : PlainPanel(parent), m_check(game), m_onVerdict(std::move(onVerdict)), m_timer(this),
      m_text(new wxStaticText(this, wxID_ANY, " ", wxDefaultPosition, wxDefaultSize,
                              wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END))
{
    m_text->SetName("verdict");
    m_text->SetForegroundColour(*wxWHITE);
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(m_text, wxSizerFlags().Expand().Border(wxALL, FromDIP(8)));
    Bind(wxEVT_TIMER, &VerdictBar::OnTimer, this);
}

void VerdictBar::Check(const Level& level)
{
    m_check.Request(level);
    m_latest.reset();
    m_polls = 0;
    m_timer.Start(kPollMs);
}

void VerdictBar::Retire(std::function<void()> onIdle)
{
    m_onIdle = std::move(onIdle);
    m_timer.Start(kPollMs);
}

void VerdictBar::OnTimer(wxTimerEvent& /*event*/)
{
    if (m_onIdle)
    {
        if (IsBusy())
            return;
        m_timer.Stop();
        return m_onIdle();
    }
    m_latest = m_check.Poll();
    if (!m_latest)
    {
        if (++m_polls == kPollsBeforeSayingSo)
            ShowText(_("Checking..."), {90, 96, 110});
        return;
    }
    m_timer.Stop();
    const Verdict verdict = *m_latest;
    if (verdict.IsOk())
        ShowText(_("Playable."), {24, 120, 66});
    else if (verdict.kind == Verdict::Kind::Undecided)
        ShowText(Worded(Message("Undecided, but you can try it: %s", verdict.why)), {150, 100, 0});
    else
        ShowText(Worded(Message("Not playable: %s", verdict.why)), {176, 32, 44});
    m_onVerdict(verdict);
}

void VerdictBar::ShowText(const wxString& text, const wxColour& color)
{
    SetBackgroundColour(color);
    m_text->SetLabelText(text);
    m_text->SetToolTip(text);
    Refresh();
}
