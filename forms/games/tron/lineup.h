// What the riders of the present game are called, and how many rounds each has won.
#pragma once

#include "forms/play/controller.h"
#include "forms/widgets/app_context.h"
#include "games/tron/tron_game.h"

#include <wx/string.h>

namespace tron
{
std::string NameSetting(std::size_t rider);
/// The remembered name of one of several people. Until then, the first is the current player.
PlayerName RiderName(AppContext& context, std::size_t rider);

class Lineup
{
public:
    Lineup(const Controller& controller, AppContext& context) : m_controller(controller), m_context(context)
    {
    }

    /// The running tally starts again when the riders change.
    void TakeNewGame();
    /// Call it after every change.
    void Follow();

    const std::vector<wxString>& ShownNames() const { return m_shown; }
    /// The rounds won in this match; or, of single rounds, those since the riders last changed.
    int WinsOf(std::size_t rider) const;
    /// Empty unless several people ride.
    Names People() const;

private:
    const TronGame& GetGame() const { return m_controller.GetGame().As<TronGame>(); }
    wxString ShownName(std::size_t rider) const;

    const Controller& m_controller;
    AppContext& m_context;
    std::vector<PlayerName> m_names;
    std::vector<wxString> m_shown;
    std::array<int, kMostPlayers> m_tally{};
    bool m_isCounted = false;
};
}
