#include "forms/bars/caption_bar.h"

#include "forms/drawing/palette.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace
{
wxStaticText* NewLine(wxWindow* parent, const wxColour& color, const wxFont& font)
{
    auto* line = new wxStaticText(parent, wxID_ANY, " ", wxDefaultPosition, wxDefaultSize,
                                  wxALIGN_CENTRE_HORIZONTAL | wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
    line->SetForegroundColour(color);
    line->SetFont(font);
    line->SetMinSize({1, line->GetCharHeight()});
    return line;
}
}

CaptionBar::CaptionBar(wxWindow* parent, const std::function<void()>& onContinue)
    : PlainPanel(parent), m_headline(NewLine(this, *wxWHITE, GetFont().Bold().Scaled(1.2F))),
      m_stars(new StarsView(this, 18)), m_scoreboard(new Scoreboard(this)),
      m_hint(NewLine(this, {190, 200, 220}, GetFont()))
{
    m_continue = new wxButton(this, wxID_ANY, _("Contin&ue Last Game"));
    SetBackgroundColour(SurroundColor());
    m_headline->SetName("headline");
    m_hint->SetName("hint");
    m_stars->SetOwnForegroundColour(*wxWHITE);
    m_stars->SetOwnBackgroundColour(SurroundColor());
    auto* lines = new wxBoxSizer(wxVERTICAL);
    lines->Add(m_headline, wxSizerFlags().Expand());
    lines->Add(m_stars, wxSizerFlags().Expand().Border(wxTOP, FromDIP(4)));
    m_scoreboard->SetMinSize({1, lines->GetMinSize().y});
    lines->Add(m_scoreboard, wxSizerFlags().Expand());
    lines->Add(m_hint, wxSizerFlags().Expand().Border(wxTOP, FromDIP(2)));
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(lines, wxSizerFlags(1).CentreVertical().Border(wxLEFT | wxRIGHT | wxTOP, FromDIP(5)));
    row->Add(m_continue, wxSizerFlags().CentreVertical().Border(wxRIGHT | wxTOP, FromDIP(5)));
    SetSizer(row);
    SetMinSize({1, row->GetMinSize().y});
    m_continue->Hide();
    m_continue->Bind(wxEVT_BUTTON, [onContinue](wxCommandEvent&) { onContinue(); });
}

void CaptionBar::SetText(const wxString& headline, const wxString& hint, bool isUrgent)
{
    if (const wxColour color = isUrgent ? HighlightColor() : *wxWHITE;
        color != m_headline->GetForegroundColour())
    {
        m_headline->SetForegroundColour(color);
        m_headline->Refresh();
    }
    UpdateLabel(*m_headline, headline);
    UpdateLabel(*m_hint, hint);
}

void CaptionBar::SetFigures(std::vector<Figure> figures)
{
    if (m_scoreboard->Show(!figures.empty()))
    {
        m_headline->Show(figures.empty());
        m_stars->Show(figures.empty());
        Layout();
    }
    m_scoreboard->SetFigures(std::move(figures));
}

void CaptionBar::OfferContinue(bool offered)
{
    if (!m_continue->Show(offered))
        return;
    Layout();
    RenewTabOrder();
}
