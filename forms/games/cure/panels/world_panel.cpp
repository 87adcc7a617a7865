#include "forms/games/cure/panels/world_panel.h"

#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/wupdlock.h>

namespace cure
{
namespace
{
constexpr unsigned kMostNews = 60;
}

WorldPanel::WorldPanel(wxWindow* parent, Commander& commander)
    : wxPanel(parent), m_commander(commander),
      m_chart(new OutbreakChart(this, [&commander]() -> const CureGame& { return commander.GetGame(); })),
      m_news(new wxListBox(this, wxID_ANY))
{
    const std::array titles{_("Susceptible"), _("Infected"),  _("Healed"),
                            _("Prevented"),   _("Outbreaks"), _("Airports shut")};
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(6, 1)));
    for (std::size_t row = 0; row < titles.size(); ++row)
    {
        auto* title = new wxStaticText(this, wxID_ANY, titles.at(row));
        title->SetFont(SmallFont(*this));
        grid->Add(title);
        m_totals.at(row) =
            new Readout(this, titles.at(row), SmallFont(*this), ShortCount(88'880 * kMillion), wxALIGN_RIGHT);
        grid->Add(m_totals.at(row));
    }
    m_news->SetName("news");
    SetSpokenName(*m_news, _("News"));
    m_news->SetFont(SmallFont(*this));
    m_news->SetMinSize(FromDIP(wxSize(200, 60)));
    m_news->Bind(wxEVT_LISTBOX, &WorldPanel::OnNews, this);

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(grid, wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT));
    row->Add(m_chart, wxSizerFlags(1).Expand().Border(wxALL, FromDIP(3)));
    row->Add(m_news, wxSizerFlags(1).Expand().Border(wxTOP | wxBOTTOM, FromDIP(3)));
    SetSizer(row);
}

void WorldPanel::OnNews(wxCommandEvent& event)
{
    if (const auto place = event.GetSelection() < 0
                               ? std::nullopt
                               : m_places.at(static_cast<std::size_t>(event.GetSelection())))
        m_commander.Select(*place, true);
}

void WorldPanel::ClearNews()
{
    m_news->Clear();
    m_places.clear();
    m_newsShown = 0;
}

void WorldPanel::ShowTotals()
{
    const CureGame& game = m_commander.GetGame();
    const People& people = game.Totals();
    std::int64_t airportsShut = 0;
    for (std::size_t country = 0; country < game.Countries().size(); ++country)
        airportsShut += game.IsClosed(country, Way::Airline) ? 1 : 0;
    const std::array<std::int64_t, 6> counts{
        people.susceptible,           people.infected, people.healed, people.prevented,
        std::ssize(game.Outbreaks()), airportsShut};
    for (std::size_t row = 0; row < counts.size(); ++row)
        m_totals.at(row)->SetLabel(ShortCount(counts.at(row)));
}

void WorldPanel::ShowNews()
{
    const CureGame& game = m_commander.GetGame();
    const std::vector<News>& news = game.GetNews();
    if (news.size() < m_newsShown)  // a replay was wound back
        ClearNews();
    wxArrayString fresh;
    for (std::size_t index = news.size(); index > m_newsShown && fresh.size() < kMostNews; --index)
        if (const wxString text = NewsText(game, news[index - 1]); !text.empty())
        {
            m_places.insert(m_places.begin() + std::ssize(fresh), news[index - 1].Where());
            fresh.push_back(wxString::Format(_("Day %d: %s"), news[index - 1].day, text));
        }
    m_newsShown = news.size();
    if (fresh.empty())
        return;

    const wxWindowUpdateLocker paintOnce(m_news);
    m_news->Insert(fresh, 0);
    for (; m_places.size() > kMostNews; m_places.pop_back())
        m_news->Delete(kMostNews);
    if (!m_news->HasFocus())
        m_news->SetFirstItem(0);
}
}
