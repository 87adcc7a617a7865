#include "forms/games/cure/world_panel.h"

#include "forms/games/cure/cure_text.h"
#include "forms/widgets/art.h"
#include "forms/widgets/wx_text.h"

#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>
#include <wx/wupdlock.h>

namespace cure
{
namespace
{
constexpr unsigned kMostNews = 60;
}

WorldPanel::WorldPanel(wxWindow* parent, const std::function<const CureGame&()>& getGame)
    : wxPanel(parent), m_chart(new OutbreakChart(this, getGame)), m_news(new wxListBox(this, wxID_ANY))
{
    const std::array<std::pair<std::string_view, wxString>, 6> legend{
        {{"", _("Susceptible")},
         {"cure/mark_infected", _("Infected")},
         {"cure/mark_healed", _("Healed")},
         {"cure/mark_prevented", _("Prevented")},
         {"cure/virus", _("Outbreak")},
         {"cure/closed", _("Airports shut")}}};
    auto* grid = new wxFlexGridSizer(3, FromDIP(wxSize(6, 2)));
    for (std::size_t row = 0; row < legend.size(); ++row)
    {
        const auto& [art, label] = legend[row];
        if (art.empty())
            grid->AddSpacer(0);
        else
            grid->Add(new wxStaticBitmap(this, wxID_ANY, ArtBundle(art, 14)),
                      wxSizerFlags().CentreVertical());
        grid->Add(new wxStaticText(this, wxID_ANY, label));
        m_totals.at(row) = new Readout(this, GetFont(), "00.00bn", wxALIGN_RIGHT);
        grid->Add(m_totals.at(row));
    }
    m_news->SetName("news");
    m_news->SetMinSize(FromDIP(wxSize(200, 60)));

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(grid, wxSizerFlags().CentreVertical().Border());
    row->Add(m_chart, wxSizerFlags(1).Expand().Border());
    row->Add(m_news, wxSizerFlags(1).Expand().Border(wxTOP | wxBOTTOM));
    SetSizer(row);
}

void WorldPanel::ClearNews()
{
    m_news->Clear();
    m_newsShown = 0;
}

void WorldPanel::ShowTotals(const CureGame& game)
{
    const People& people = game.Totals();
    const auto countriesWhere = [&](auto holds) {
        return std::int64_t{std::ranges::count_if(game.Countries(), holds)};
    };
    const std::array counts{
        people.susceptible,
        people.infected,
        people.healed,
        people.prevented,
        countriesWhere([](const CountryState& country) { return country.epidemic.GetPeople().infected > 0; }),
        countriesWhere([](const CountryState& country) { return country.borders[Way::Airline].isClosed; })};
    for (std::size_t row = 0; row < counts.size(); ++row)
        m_totals.at(row)->SetLabel(ShortCount(counts[row]));
    m_chart->RedrawAll();
}

void WorldPanel::ShowNews(const CureGame& game)
{
    const std::vector<News>& news = game.GetNews();
    if (news.size() < m_newsShown)  // a replay was wound back
        ClearNews();
    wxArrayString fresh;
    for (std::size_t index = news.size(); index > m_newsShown && fresh.size() < kMostNews; --index)
        if (const wxString text = NewsText(game, news[index - 1]); !text.empty())
            fresh.push_back(wxString::Format(_("Day %d: %s"), news[index - 1].day, text));
    m_newsShown = news.size();
    if (fresh.empty())
        return;

    const wxWindowUpdateLocker paintOnce(m_news);
    m_news->Insert(fresh, 0);
    while (m_news->GetCount() > kMostNews)
        m_news->Delete(kMostNews);
    if (!m_news->HasFocus())
        m_news->SetFirstItem(0);
}
}
