#include "forms/games/cure/cure_summary.h"

#include "forms/games/cure/outbreak_chart.h"
#include "forms/widgets/wx_text.h"

#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace cure
{
wxWindow* NewCureSummary(wxWindow* parent, const std::function<const CureGame&()>& getGame)
{
    auto* panel = new wxPanel(parent);
    auto* chart = new OutbreakChart(panel, getGame);
    chart->SetMinSize(parent->FromDIP(wxSize(680, 200)));
    auto* purchases = new wxGridSizer(3, parent->FromDIP(wxSize(12, 2)));
    const CureGame& game = getGame();
    for (const News& news : game.GetNews())
        if (news.kind == News::Kind::Bought)
            purchases->Add(new wxStaticText(
                panel, wxID_ANY,
                wxString::Format(_("%zu. %s, day %d"), purchases->GetItemCount() + 1,
                                 Translated(game.Upgrades()[news.subject].title), news.day)));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(chart, wxSizerFlags().Expand().Border(wxBOTTOM));
    column->Add(purchases, wxSizerFlags().Expand());
    panel->SetSizer(column);
    return panel;
}
}
