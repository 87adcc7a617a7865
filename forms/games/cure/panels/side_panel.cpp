#include "forms/games/cure/panels/side_panel.h"

#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/art.h"
#include "forms/widgets/plain_panel.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/notebook.h>
#include <wx/sizer.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>

namespace cure
{
SidePanel::SidePanel(wxWindow* parent, Controller& controller, Commander& commander, int finishId)
    : wxPanel(parent), m_commander(commander),
      m_points(new Readout(this, _("Points"), GetFont().Bold().Scaled(1.3F), "0", wxALIGN_LEFT)),
      m_finish(
          new wxButton(this, finishId, _("Finish Now"), wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT)),
      m_speeds(new SpeedBar(this, controller, finishId + 1)), m_card(new CountryCard(this, commander)),
      m_pages(new wxNotebook(this, wxID_ANY))
{
    m_points->SetName("points");
    m_finish->Hide();
    auto* points = new wxBoxSizer(wxHORIZONTAL);
    points->Add(new wxStaticBitmap(this, wxID_ANY, ArtBundle("cure/points", 22)),
                wxSizerFlags().CentreVertical().Border(wxRIGHT));
    points->Add(m_points, wxSizerFlags(1).CentreVertical());
    points->Add(m_finish, wxSizerFlags().ReserveSpaceEvenIfHidden());

    SetSpokenName(*m_pages, _("Pages"));
    m_pages->SetFont(SmallFont(*this));
    auto* shopPage = new wxPanel(m_pages);
    auto* details = new wxStaticText(shopPage, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                     wxST_NO_AUTORESIZE, "effect");
    details->SetFont(SmallFont(*this));
    details->SetMinSize({1, 3 * details->GetCharHeight()});
    m_shop = new ShopPanel(shopPage, commander, *details);
    shopPage->SetSizer(new wxBoxSizer(wxVERTICAL));
    shopPage->GetSizer()->Add(m_shop, wxSizerFlags(1).Expand());
    shopPage->GetSizer()->Add(details, wxSizerFlags().Expand().Border(wxALL, FromDIP(3)));
    m_pages->AddPage(shopPage, _("Upgrades"));
    m_countries = new CountryList(m_pages, commander);
    m_pages->AddPage(m_countries, _("Countries"));
    m_borders = NewTextPage("details", _("Borders"));
    m_virus = NewTextPage("virus", _("Virus"));
    m_pages->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
        event.Skip();
        ShowPage();
    });

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_speeds, wxSizerFlags().Expand());
    column->Add(m_card, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, FromDIP(3)));
    column->Add(points, wxSizerFlags().Expand());
    column->Add(m_pages, wxSizerFlags(1).Expand());
    SetSizer(column);
}

wxStaticText* SidePanel::NewTextPage(const wxString& name, const wxString& title)
{
    auto* page = new PlainPanel(m_pages);
    auto* text =
        new wxStaticText(page, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE, name);
    text->SetFont(SmallFont(*this));
    text->SetMinSize({1, 1});
    page->SetSizer(new wxBoxSizer(wxVERTICAL));
    page->GetSizer()->Add(text, wxSizerFlags(1).Expand().Border());
    m_pages->AddPage(page, title);
    return text;
}

void SidePanel::ShowNewGame()
{
    m_card->ShowNewGame();
    m_countries->ShowNewGame();
    m_virus->SetLabelText(VirusText(m_commander.GetGame()));
    m_virus->Wrap(m_shop->GetMinSize().x - FromDIP(15));
    Layout();
}

void SidePanel::ShowGame()
{
    m_points->SetLabel(PointsText(m_commander.GetGame().Points()));
    m_card->ShowGame();
    ShowPage();
}

void SidePanel::ShowPage()
{
    switch (static_cast<Page>(m_pages->GetSelection()))
    {
    case Page::Upgrades: return m_shop->ShowGame();
    case Page::Countries: return m_countries->ShowGame();
    case Page::Borders:
        return UpdateLabel(*m_borders, BordersText(m_commander.GetGame(), m_commander.Selected()));
    case Page::Virus: return;
    }
}

void SidePanel::OfferFinish(bool isOffered)
{
    m_finish->Show(isOffered);
}

void SidePanel::TurnTo(Page page)
{
    m_pages->SetSelection(static_cast<std::size_t>(page));
    if (page == Page::Upgrades)
        m_shop->SetFocus();
    else if (page == Page::Countries)
        m_countries->SetFocus();
}
}
