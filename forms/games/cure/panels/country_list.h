// All the countries with their numbers, in a list that a click on a heading, or Left and Right, sorts.
#pragma once

#include "forms/games/cure/panels/commander.h"

#include <wx/listctrl.h>

namespace cure
{
class CountryList : public wxListView
{
public:
    CountryList(wxWindow* parent, Commander& commander);

    void ShowNewGame();
    void ShowGame();

private:
    enum Column : std::uint8_t
    {
        kName,
        kInfected,
        kEverIll,
        kPeople
    };

    wxString OnGetItemText(long row, long column) const override;
    void OnKey(wxKeyEvent& event);
    void OnRow(wxListEvent& event);

    void SortBy(int column);
    void Sort();

    Commander& m_commander;
    std::vector<std::size_t> m_order;
    int m_column = kInfected;
    bool m_isAscending = false;
    bool m_isFollowing = false;  ///< The selection is being moved to the country's new row.
};
}
