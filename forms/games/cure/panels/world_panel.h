// Under the map: the totals, the chart and the news.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/games/cure/panels/outbreak_chart.h"
#include "forms/widgets/readout.h"

#include <deque>
#include <wx/panel.h>

class wxListBox;

namespace cure
{
class WorldPanel : public wxPanel
{
public:
    WorldPanel(wxWindow* parent, Commander& commander);

    void ShowTotals();
    void ShowForecast(Forecast forecast) { m_chart->SetForecast(std::move(forecast)); }
    void ShowNews();
    void ClearNews();

private:
    void OnNews(wxCommandEvent& event);

    Commander& m_commander;
    std::array<Readout*, 6> m_totals{};
    OutbreakChart* m_chart;
    wxListBox* m_news;
    std::deque<std::optional<std::size_t>> m_places;  ///< Of each line of news.
    std::size_t m_newsShown = 0;
};
}
