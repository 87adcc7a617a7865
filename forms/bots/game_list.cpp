#include "forms/bots/game_list.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

GameList::GameList(wxWindow* parent)
    : wxListView(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(wxSize(300, 120)),
                 wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL | wxBORDER_THEME, wxDefaultValidator, "games")
{
    AppendColumn(_("Players"), wxLIST_FORMAT_LEFT, 20 * GetCharWidth());
    AppendColumn(_("Level"), wxLIST_FORMAT_LEFT, 18 * GetCharWidth());
    AppendColumn(_("Seed"), wxLIST_FORMAT_RIGHT, 8 * GetCharWidth());
    AppendColumn(_("Result"), wxLIST_FORMAT_LEFT, 80 * GetCharWidth());
    SpeakRows(*this, _("Games"));
}

void GameList::Add(std::vector<GameReport> reports)
{
    const std::size_t first = m_reports.size();
    std::ranges::move(reports, std::back_inserter(m_reports));
    ListFrom(first);
}

void GameList::ShowOnly(std::optional<std::size_t> entrant)
{
    if (std::exchange(m_entrant, entrant) == entrant)
        return;
    m_listed.clear();
    DeleteAllItems();
    ListFrom(0);
}

void GameList::ListFrom(std::size_t first)
{
    for (std::size_t index = first; index < m_reports.size(); ++index)
        if (!m_entrant ||
            std::ranges::count(m_reports[index].sides, *m_entrant, &GameReport::Side::entrant) > 0)
            m_listed.push_back(index);
    SetItemCount(static_cast<long>(m_listed.size()));
    Refresh();
}

const GameReport* GameList::Selected() const
{
    const long row = GetFirstSelected();
    return row < 0 ? nullptr : &m_reports[m_listed.at(static_cast<std::size_t>(row))];
}

wxString GameList::OnGetItemText(long row, long column) const
{
    const GameReport& report = m_reports[m_listed.at(static_cast<std::size_t>(row))];
    return Worded(std::array{report.names, FromStored(report.level), Verbatim(std::to_string(report.seed)),
                             report.outcome}
                      .at(static_cast<std::size_t>(column)));
}
