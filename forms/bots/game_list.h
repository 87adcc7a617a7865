// A row for each game of a tournament that has been played.
#pragma once

#include "forms/programs/game_report.h"

#include <wx/listctrl.h>

class GameList : public wxListView
{
public:
    explicit GameList(wxWindow* parent);

    void Add(std::vector<GameReport> reports);
    /// Lists only that entrant's games, or all.
    void ShowOnly(std::optional<std::size_t> entrant);

    std::size_t Played() const { return m_reports.size(); }
    /// Null if none is.
    const GameReport* Selected() const;

private:
    wxString OnGetItemText(long row, long column) const override;
    void ListFrom(std::size_t first);

    std::vector<GameReport> m_reports;
    std::optional<std::size_t> m_entrant;
    std::vector<std::size_t> m_listed;
};
