#include "forms/games/cure/panels/country_list.h"

#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <numeric>

namespace cure
{
CountryList::CountryList(wxWindow* parent, Commander& commander)
    : wxListView(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(wxSize(100, 90)),
                 wxLC_REPORT | wxLC_SINGLE_SEL | wxLC_VIRTUAL),
      m_commander(commander)
{
    SetName("countries");
    SpeakRows(*this, _("Countries"));
    SetFont(SmallFont(*this));
    AppendColumn(_("Country"), wxLIST_FORMAT_LEFT, FromDIP(100));
    const int countWidth = GetTextExtent(ShortCount(888'888'888)).x + FromDIP(14);
    AppendColumn(_("Infected"), wxLIST_FORMAT_RIGHT, std::max(countWidth, FromDIP(74)));
    AppendColumn(_("Ever ill"), wxLIST_FORMAT_RIGHT, FromDIP(62));
    AppendColumn(_("People"), wxLIST_FORMAT_RIGHT, countWidth);
    ShowSortIndicator(m_column, m_isAscending);
    Bind(wxEVT_LIST_COL_CLICK, [this](wxListEvent& event) { SortBy(event.GetColumn()); });
    Bind(wxEVT_CHAR_HOOK, &CountryList::OnKey, this);
    Bind(wxEVT_LIST_ITEM_SELECTED, &CountryList::OnRow, this);
    Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { m_commander.SendNearest(); });
}

void CountryList::ShowNewGame()
{
    m_order.resize(m_commander.GetGame().Countries().size());
    std::iota(m_order.begin(), m_order.end(), 0);
    SetItemCount(static_cast<long>(m_order.size()));
}

void CountryList::ShowGame()
{
    Sort();
    const auto row = static_cast<long>(std::ranges::find(m_order, m_commander.Selected()) - m_order.begin());
    if (row != GetFirstSelected())
    {
        m_isFollowing = true;
        SetItemState(row, wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED,
                     wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED);
        m_isFollowing = false;
    }
    Refresh();
}

/// Ties go to the country with more cases, and then to the larger.
void CountryList::Sort()
{
    const CureGame& game = m_commander.GetGame();
    std::ranges::sort(m_order, std::greater(), [&](std::size_t country) {
        const People people = game.Countries()[country].Reported();
        const std::array<std::int64_t, 4> figures{0, people.infected,
                                                  people.Cases() * kMillion / people.Total(), people.Total()};
        const std::string_view name =
            m_column == kName ? game.GetWorld().countries[country].name : std::string_view();
        return std::tuple(name, figures.at(static_cast<std::size_t>(m_column)), people.Cases(),
                          people.Total(), country);
    });
    if (m_isAscending)
        std::ranges::reverse(m_order);
}

wxString CountryList::OnGetItemText(long row, long column) const
{
    const std::size_t country = m_order.at(static_cast<std::size_t>(row));
    const People people = m_commander.GetGame().Countries().at(country).Reported();
    switch (column)
    {
    case kName: return CountryName(m_commander.GetGame(), country);
    case kInfected: return ShortCount(people.infected);
    case kEverIll: return ShareText(people.Cases(), people.Total());
    default: return ShortCount(people.Total());
    }
}

void CountryList::OnKey(wxKeyEvent& event)
{
    const int code = event.GetKeyCode();
    if (code == WXK_LEFT || code == WXK_RIGHT)
        SortBy(std::clamp<int>(m_column + (code == WXK_LEFT ? -1 : 1), kName, kPeople));
    else
        event.Skip();
}

void CountryList::SortBy(int column)
{
    if (column < 0)
        return;
    m_isAscending = column == m_column ? !m_isAscending : column == kName;
    m_column = column;
    ShowSortIndicator(m_column, m_isAscending);
    ShowGame();
    EnsureVisible(0);
}

void CountryList::OnRow(wxListEvent& event)
{
    if (!m_isFollowing && event.GetIndex() >= 0)
        m_commander.Select(m_order.at(static_cast<std::size_t>(event.GetIndex())), true);
}
}
