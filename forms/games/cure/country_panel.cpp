#include "forms/games/cure/country_panel.h"

#include "forms/games/cure/cure_text.h"
#include "forms/widgets/wx_text.h"

#include <numeric>
#include <wx/listbox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace cure
{
namespace
{
wxString RouteText(const CureGame& game, std::size_t country, Way way)
{
    const wxString title = Translated(WayTitle(way));
    if (!game.GetTraffic().Serves(country, way))
        return wxString::Format(_("%s: no land border\n"), title);
    const auto& [criterion, isClosed] = game.Countries()[country].borders[way];
    const std::int64_t threshold = criterion.Threshold(game.GetEffects());
    const wxString rule = ShortCount(threshold) + " " + Translated(AlarmText(criterion.alarm));
    if (isClosed)
        return wxString::Format(_("%s: CLOSED\n    It closes at %s."), title, rule);
    const std::int64_t reading = game.Reading(country, criterion.alarm);
    return wxString::Format(_("%s: open, %s%% of the way to closing\n    It closes at %s."), title,
                            NumberText(std::min<std::int64_t>(100, reading * 100 / threshold)), rule);
}

wxString DetailsText(const CureGame& game, std::size_t index)
{
    const Country& country = game.GetWorld().countries[index];
    const People& people = game.Countries()[index].epidemic.GetPeople();
    wxString text =
        wxString::Format(country.isEstimated ? _("%s people (estimated from area)") : _("%s people"),
                         FullCount(country.population));
    text += wxString::Format(_("\nSusceptible %s, infected %s\nHealed %s, prevented %s\n"),
                             ShortCount(people.susceptible), ShortCount(people.infected),
                             ShortCount(people.healed), ShortCount(people.prevented));
    text += wxString::Format(_("Land neighbours: %zu, outlined on the map\n"), country.neighbours.size());
    for (const Way way : kWays)
        text += "\n" + RouteText(game, index, way);
    return text;
}
}

CountryPanel::CountryPanel(wxWindow* parent, std::function<const CureGame&()> getGame,
                           const std::function<void(std::size_t)>& onChoose)
    : wxPanel(parent), m_getGame(std::move(getGame)),
      m_list(new wxListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(100, 90)))),
      m_details(new wxStaticText(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE))
{
    constexpr int lines = 15;
    m_list->SetName("countries");
    m_details->SetName("details");
    m_details->SetMinSize({1, lines * (GetCharHeight() + 1)});
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_list, wxSizerFlags(1).Expand().Border());
    column->Add(m_details, wxSizerFlags().Expand().Border());
    SetSizer(column);
    Bind(wxEVT_LISTBOX, [this, onChoose](wxCommandEvent&) {
        ShowGame();
        onChoose(Selected());
    });
}

void CountryPanel::ListCountries()
{
    const std::vector<Country>& countries = m_getGame().GetWorld().countries;
    m_order.resize(countries.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::sort(m_order, {},
                      [&](std::size_t country) -> const std::string& { return countries[country].name; });
    wxArrayString names;
    for (const std::size_t country : m_order)
        names.push_back(ToWx(countries[country].name));
    m_list->Set(names);
    Select(m_getGame().GetNews().front().subject);
}

void CountryPanel::Select(std::size_t country)
{
    const auto row = static_cast<int>(std::ranges::find(m_order, country) - m_order.begin());
    m_list->SetSelection(row);
    m_list->EnsureVisible(row);
    ShowGame();
}

std::size_t CountryPanel::Selected() const
{
    return m_order.at(static_cast<std::size_t>(std::max(0, m_list->GetSelection())));
}

void CountryPanel::ShowGame()
{
    UpdateLabel(*m_details, DetailsText(m_getGame(), Selected()));
}
}
