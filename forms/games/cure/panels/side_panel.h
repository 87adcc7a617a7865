// Beside the map: the points, the speeds, the selected country, and the pages.
#pragma once

#include "forms/games/cure/panels/country_card.h"
#include "forms/games/cure/panels/country_list.h"
#include "forms/games/cure/panels/shop_panel.h"
#include "forms/games/cure/panels/speed_bar.h"

class wxNotebook;

namespace cure
{
class SidePanel : public wxPanel
{
public:
    enum class Page : std::uint8_t
    {
        Upgrades,
        Countries,
        Borders,
        Virus
    };

    /// The button that finishes a settled game has the id `finishId`, and the speeds take those after it.
    SidePanel(wxWindow* parent, Controller& controller, Commander& commander, int finishId);

    SpeedBar& Speeds() const { return *m_speeds; }

    void ShowNewGame();
    void ShowGame();
    void OfferFinish(bool isOffered);

    /// Gives it the keys, too.
    void TurnTo(Page page);

private:
    wxStaticText* NewTextPage(const wxString& name, const wxString& title);
    void ShowPage();

    Commander& m_commander;
    Readout* m_points;
    wxButton* m_finish;
    SpeedBar* m_speeds;
    CountryCard* m_card;
    wxNotebook* m_pages;
    ShopPanel* m_shop = nullptr;
    CountryList* m_countries = nullptr;
    wxStaticText* m_borders = nullptr;
    wxStaticText* m_virus = nullptr;
};
}
