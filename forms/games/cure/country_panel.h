// The list of countries, and one country's numbers, routes and criteria.
#pragma once

#include "games/cure/cure_game.h"

#include <wx/panel.h>

class wxListBox;
class wxStaticText;

namespace cure
{
class CountryPanel : public wxPanel
{
public:
    /// `onChoose` is called when the player picks a country from the list.
    CountryPanel(wxWindow* parent, std::function<const CureGame&()> getGame,
                 const std::function<void(std::size_t)>& onChoose);

    void ListCountries();
    void Select(std::size_t country);
    std::size_t Selected() const;
    void ShowGame();

private:
    std::function<const CureGame&()> m_getGame;
    std::vector<std::size_t> m_order;
    wxListBox* m_list;
    wxStaticText* m_details;
};
}
