#include "forms/games/cure/shop_panel.h"

#include "forms/games/cure/cure_text.h"
#include "forms/widgets/art.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/listctrl.h>
#include <wx/settings.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace cure
{
namespace
{
wxString StateText(const CureGame& game, const Upgrade& upgrade)
{
    if (game.Owns(upgrade.id))
        return _("Owned");
    if (!game.IsUnlocked(upgrade))
        return _("Locked");
    return game.CanBuy(upgrade) ? _("Buy now") : wxString();
}

/// Sets a cell's text only if it differs, as setting one always repaints it. Returns whether it did.
bool UpdateCell(wxListView& list, long row, int column, const wxString& text)
{
    return list.GetItemText(row, column) != text && list.SetItem(row, column, text);
}
}

ShopPanel::ShopPanel(wxWindow* parent, std::function<const CureGame&()> getGame,
                     std::function<void(const Upgrade&)> onBuy)
    : wxPanel(parent), m_getGame(std::move(getGame)), m_onBuy(std::move(onBuy)),
      m_list(new wxListView(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(330, 120)),
                            wxLC_REPORT | wxLC_SINGLE_SEL | wxBORDER_THEME)),
      m_effect(new wxStaticText(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE)),
      m_buy(new wxButton(this, wxID_ANY, _("&Buy")))
{
    m_list->SetName("upgrades");
    wxVector<wxBitmapBundle> icons;
    for (const Branch branch : {Branch::Treatment, Branch::Prevention, Branch::Travel})
        icons.push_back(ArtBundle(BranchArt(branch), 16));
    m_list->SetSmallImages(icons);
    m_list->AppendColumn(_("Upgrade"), wxLIST_FORMAT_LEFT, FromDIP(184));
    m_list->AppendColumn(_("Cost"), wxLIST_FORMAT_RIGHT, FromDIP(52));
    m_list->AppendColumn({}, wxLIST_FORMAT_LEFT, FromDIP(80));
    for (const Upgrade& upgrade : DefaultUpgrades())
        m_list->InsertItem(m_list->GetItemCount(), Translated(upgrade.title),
                           static_cast<int>(upgrade.branch));
    m_list->Select(0);
    m_effect->SetMinSize({1, 3 * GetCharHeight() + FromDIP(2)});
    m_buy->SetName("buy");

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_list, wxSizerFlags(1).Expand().Border());
    column->Add(m_effect, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT));
    column->Add(m_buy, wxSizerFlags().Expand().Border());
    SetSizer(column);

    Bind(wxEVT_BUTTON, &ShopPanel::OnBuy, this);
    Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent& event) { OnBuy(event); });
    Bind(wxEVT_LIST_ITEM_SELECTED, [this](wxListEvent&) { ShowSelected(); });
}

const Upgrade& ShopPanel::Selected() const
{
    return m_getGame().Upgrades().at(static_cast<std::size_t>(std::max(0L, m_list->GetFirstSelected())));
}

void ShopPanel::ShowGame()
{
    const CureGame& game = m_getGame();
    for (long row = 0; const Upgrade& upgrade : game.Upgrades())
    {
        UpdateCell(*m_list, row, 1, NumberText(upgrade.cost));
        if (UpdateCell(*m_list, row, 2, StateText(game, upgrade)))
        {
            const bool isOnOffer = game.IsUnlocked(upgrade) && !game.Owns(upgrade.id);
            m_list->SetItemTextColour(row, wxSystemSettings::GetColour(isOnOffer ? wxSYS_COLOUR_LISTBOXTEXT
                                                                                 : wxSYS_COLOUR_GRAYTEXT));
            m_list->SetItemFont(row, game.CanBuy(upgrade) ? GetFont().Bold() : GetFont());
        }
        ++row;
    }
    ShowSelected();
}

void ShopPanel::ShowSelected()
{
    const CureGame& game = m_getGame();
    const Upgrade& upgrade = Selected();
    const wxString effect = BranchTitle(upgrade.branch) + ". " + Translated(upgrade.EffectText());
    if (std::exchange(m_shownEffect, effect) != effect)
    {
        m_effect->SetLabelText(effect);
        m_effect->Wrap(FromDIP(325));
    }

    wxString label = wxString::Format(_("&Buy for %d points"), upgrade.cost);
    if (game.Owns(upgrade.id))
        label = _("Owned");
    else if (!game.IsUnlocked(upgrade))
        label = wxString::Format(
            _("Needs %s"),
            Translated(std::ranges::find(game.Upgrades(), upgrade.needs, &Upgrade::id)->title));
    else if (upgrade.cost > game.Points())
        label = wxString::Format(_("%s more points needed"), NumberText(upgrade.cost - game.Points()));
    if (m_buy->GetLabel() != label)
        m_buy->SetLabel(label);
    m_buy->Enable(game.CanBuy(upgrade));
}

void ShopPanel::OnBuy(wxCommandEvent& /*event*/)
{
    m_list->SetFocus();
    m_onBuy(Selected());
}
}
