// The selected country: its numbers, what help would do there, and the buttons that give it.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/widgets/plain_panel.h"
#include "forms/widgets/readout.h"

class wxButton;

namespace cure
{
class CountryCard : public PlainPanel
{
public:
    CountryCard(wxWindow* parent, Commander& commander);

    void ShowNewGame();
    void ShowGame();

private:
    Readout* AddLine(wxSizer& sizer, const wxString& name, const wxString& spokenName, const wxFont& font);
    void ShowOrders(const ResponseGame& game);

    Commander& m_commander;
    Readout* m_name = nullptr;
    Readout* m_numbers = nullptr;
    wxSizer* m_orders = nullptr;
    std::array<Readout*, 4> m_prospects{};
    Readout* m_price = nullptr;
    wxButton* m_send = nullptr;
    wxButton* m_lock = nullptr;
    wxButton* m_close = nullptr;
};
}
