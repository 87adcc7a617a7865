// The list of upgrades, and the Buy button.
#pragma once

#include "games/cure/cure_game.h"

#include <wx/panel.h>

class wxButton;
class wxListView;
class wxStaticText;

namespace cure
{
class ShopPanel : public wxPanel
{
public:
    ShopPanel(wxWindow* parent, std::function<const CureGame&()> getGame,
              std::function<void(const Upgrade&)> onBuy);

    void ShowGame();

private:
    void OnBuy(wxCommandEvent& event);

    const Upgrade& Selected() const;
    void ShowSelected();

    std::function<const CureGame&()> m_getGame;
    std::function<void(const Upgrade&)> m_onBuy;
    wxListView* m_list;
    wxStaticText* m_effect;
    wxButton* m_buy;
    wxString m_shownEffect;
};
}
