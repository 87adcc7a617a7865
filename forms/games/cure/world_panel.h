// Under the map: the totals with the legend, the chart and the news.
#pragma once

#include "forms/games/cure/outbreak_chart.h"
#include "forms/widgets/readout.h"

#include <wx/panel.h>

class wxListBox;

namespace cure
{
class WorldPanel : public wxPanel
{
public:
    WorldPanel(wxWindow* parent, const std::function<const CureGame&()>& getGame);

    void ShowTotals(const CureGame& game);
    void ShowNews(const CureGame& game);
    void ClearNews();

private:
    std::array<Readout*, 6> m_totals{};
    OutbreakChart* m_chart;
    wxListBox* m_news;
    std::size_t m_newsShown = 0;
};
}
