#include "forms/bars/caption_bar.h"

#include "forms/drawing/palette.h"
#include "forms/widgets/wx_text.h"

#include <wx/sizer.h>
#include <wx/stattext.h>

namespace
{
wxStaticText* NewLine(wxWindow* parent, const wxString& name, const wxFont& font)
{
    auto* line = new wxStaticText(parent, wxID_ANY, " ", wxDefaultPosition, wxDefaultSize,
                                  wxALIGN_CENTRE_HORIZONTAL | wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END, name);
    line->SetForegroundColour(*wxWHITE);
    line->SetFont(font);
    line->SetMinSize({1, line->GetCharHeight()});
    return line;
}
}

CaptionBar::CaptionBar(wxWindow* parent)
    : PlainPanel(parent), m_headline(NewLine(this, "headline", GetFont().Bold().Scaled(1.2F))),
      m_controls(NewLine(this, "controls", GetFont())), m_scoreboard(new Scoreboard(this)),
      m_hint(NewLine(this, "hint", GetFont()))
{
    SetBackgroundColour(SurroundColor());
    auto* lines = new wxBoxSizer(wxVERTICAL);
    lines->AddSpacer(FromDIP(5));
    lines->Add(m_headline, wxSizerFlags().Expand());
    lines->Add(m_controls, wxSizerFlags().Expand().Border(wxTOP, FromDIP(5)));
    m_scoreboard->SetMinSize({1, lines->GetMinSize().y - FromDIP(5)});
    lines->Add(m_scoreboard, wxSizerFlags().Expand());
    lines->Add(m_hint, wxSizerFlags().Expand().Border(wxTOP, FromDIP(2)));
    SetSizer(lines);
    SetMinSize({1, lines->GetMinSize().y});
}

void CaptionBar::ShowCaption(Caption caption)
{
    if (const wxColour ground = caption.isUrgent ? HighlightColor() : SurroundColor();
        ground != m_hint->GetBackgroundColour())
    {
        m_hint->SetBackgroundColour(ground);
        m_hint->SetForegroundColour(caption.isUrgent ? SurroundColor() : *wxWHITE);
        m_hint->Refresh();
    }
    UpdateLabel(*m_headline, caption.headline);
    UpdateLabel(*m_controls, caption.controls);
    UpdateLabel(*m_hint, caption.hint);
    if (m_scoreboard->Show(!caption.figures.empty()))
    {
        m_headline->Show(caption.figures.empty());
        m_controls->Show(caption.figures.empty());
        Layout();
    }
    m_scoreboard->SetFigures(std::move(caption.figures));
}
