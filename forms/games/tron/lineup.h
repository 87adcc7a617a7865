// What the riders of the present game are called, and how many rounds each has won.
#pragma once

#include "forms/game_form/result_dialog.h"
#include "forms/play/controller.h"
#include "games/tron/tron_game.h"

namespace tron
{
PlayerName DefaultRiderName(std::size_t rider);
std::string NameSetting(std::size_t rider);
/// The remembered name of a rider whom a person steers.
PlayerName RiderName(const Settings& settings, std::size_t rider);

class Lineup
{
public:
    Lineup(const Controller& controller, Settings& settings) : m_controller(controller), m_settings(settings)
    {
    }

    /// The running tally starts again when the riders change.
    void TakeNewGame();
    /// So that a game keeps the names that it began with, even when it is continued another day.
    void RememberNames();
    void CountResult();

    const std::vector<wxString>& Names() const { return m_shown; }
    /// The rounds won in this match; or, of single rounds, those since the riders last changed.
    int WinsOf(std::size_t rider) const;
    /// Puts the winners' names in the box. `hasNamedPlayer` is whether any game has been given a name before.
    void NameWinners(ResultBox& box, bool hasNamedPlayer) const;

private:
    const TronGame& GetGame() const { return m_controller.GetGame().As<TronGame>(); }
    wxString ShownName(std::size_t rider) const;

    const Controller& m_controller;
    Settings& m_settings;
    std::vector<PlayerName> m_names;
    std::vector<wxString> m_shown;
    std::array<int, kMostPlayers> m_tally{};
};
}
