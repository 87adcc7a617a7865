#include "forms/games/cure/panels/country_card.h"

#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/wx_text.h"
#include "games/cure/response/prospect.h"

#include <wx/button.h>
#include <wx/sizer.h>

namespace cure
{
namespace
{
wxString ProspectText(const ResponseGame& game, std::size_t country, const WhatIf& whatIf)
{
    const auto [fate, days] = ProspectOf(game, country, whatIf);
    return std::array{Worded(Message(Plural("over in %s day", "over in %s days"), days)),
                      _("held, but not ended"), _("it keeps growing"), _("it sweeps the country")}
        .at(static_cast<std::size_t>(fate));
}

/// How it stands, and what a lockdown, another team, or both would do.
std::array<wxString, 4> ProspectLines(const ResponseGame& game, std::size_t country)
{
    if (!game.Countries()[country].HasOutbreak())
        return {game.IsCarrierBoundFor(country) ? _("A carrier is on its way here.")
                                                : _("No cases are known here.")};
    const bool isLocked = game.GetOrders().Stands(Order::Lockdown, country);
    const std::optional<std::size_t> team = NearestFreeTeam(game, country);
    const auto line = [&](const wxString& what, const WhatIf& whatIf) {
        return what + ": " + ProspectText(game, country, whatIf);
    };
    const wxString now = line(_("As it is"), {std::nullopt, isLocked});
    const wxString toggled = line(isLocked ? _("Unlocked") : _("With a lockdown"), {std::nullopt, !isLocked});
    if (!team)
        return {now, toggled, _("No team is free.")};
    return {now, toggled, line(wxString::Format(_("With team %zu"), *team + 1), {team, isLocked}),
            isLocked ? wxString() : line(_("With both"), {team, true})};
}

wxString PriceText(const Orders& orders, std::size_t country)
{
    const Price lockdown = orders.PriceOf(Order::Lockdown, country);
    return wxString::Format(_("A lockdown costs %s trust a day, %s%% of income"),
                            Worded(Decimal((lockdown.trust + 50) / 100, 1)),
                            NumberText((lockdown.income + 5) / 10));
}
}

CountryCard::CountryCard(wxWindow* parent, Commander& commander) : PlainPanel(parent), m_commander(commander)
{
    auto* column = new wxBoxSizer(wxVERTICAL);
    m_name = AddLine(*column, "country", _("Country"), GetFont().Bold().Scaled(1.15F));
    m_numbers = AddLine(*column, "numbers", _("People"), SmallFont(*this));
    m_orders = new wxBoxSizer(wxVERTICAL);
    for (Readout*& line : m_prospects)
        line = AddLine(*m_orders, "prospect", _("Prospect"), SmallFont(*this));

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    const auto addButton = [&](const wxString& name, const std::function<void()>& act) {
        auto* button = new wxButton(this, wxID_ANY, name, wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
        button->SetName(name);
        button->SetMinSize({1, button->GetBestSize().y});
        button->Bind(wxEVT_BUTTON, [act](wxCommandEvent&) { act(); });
        buttons->Add(button, wxSizerFlags(1));
        return button;
    };
    m_send = addButton("send", [this] { m_commander.SendNearest(); });
    m_lock = addButton("lock", [this] { m_commander.Toggle(Order::Lockdown); });
    m_close = addButton("close", [this] { m_commander.Toggle(Order::ClosedBorders); });
    m_close->SetToolTip(
        _("Closed borders stop most carriers, on their way in or out. They cost a quarter of a lockdown."));
    m_orders->Add(buttons, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, FromDIP(2)));
    m_price = AddLine(*m_orders, "price", _("Price"), SmallFont(*this));
    column->Add(m_orders, wxSizerFlags().Expand());
    SetSizer(column);
}

Readout* CountryCard::AddLine(wxSizer& sizer, const wxString& name, const wxString& spokenName,
                              const wxFont& font)
{
    auto* line = new Readout(this, spokenName, font, "0", wxALIGN_LEFT);
    line->SetName(name);
    sizer.Add(line, wxSizerFlags().Expand());
    return line;
}

void CountryCard::ShowNewGame()
{
    GetSizer()->Show(m_orders, m_commander.Response() != nullptr);
    RenewTabOrder();
    InvalidateBestSize();
}

void CountryCard::ShowGame()
{
    const CureGame& game = m_commander.GetGame();
    const std::size_t country = m_commander.Selected();
    const People people = game.Countries()[country].Reported();
    m_name->SetLabel(CountryName(game, country));
    m_numbers->SetLabel(wxString::Format(_("%s people, %s infected, %s ever ill"), ShortCount(people.Total()),
                                         ShortCount(people.infected),
                                         ShareText(people.Cases(), people.Total())));
    if (const ResponseGame* response = m_commander.Response())
        ShowOrders(*response);
}

void CountryCard::ShowOrders(const ResponseGame& game)
{
    const std::size_t country = m_commander.Selected();
    const std::array<wxString, 4> lines = ProspectLines(game, country);
    for (std::size_t line = 0; line < lines.size(); ++line)
        m_prospects.at(line)->SetLabel(lines.at(line));
    m_price->SetLabel(PriceText(game.GetOrders(), country));

    const auto show = [&](wxButton& button, const wxString& label, bool isPossible) {
        UpdateLabel(button, label);
        if (!isPossible && button.HasFocus())
            m_lock->SetFocus();  // or no control would hear the keys
        button.Enable(isPossible && m_commander.IsInCommand());
    };
    const Orders& orders = game.GetOrders();
    show(*m_send, _("Send Team"), NearestFreeTeam(game, country).has_value());
    show(*m_lock, orders.Stands(Order::Lockdown, country) ? _("Unlock") : _("Lock Down"), true);
    show(*m_close, orders.Stands(Order::ClosedBorders, country) ? _("Open Borders") : _("Close Borders"),
         game.CanOrder(Order::ClosedBorders, country));
}
}
