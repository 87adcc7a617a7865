#include "forms/games/tron/lineup.h"

#include "forms/widgets/wx_text.h"

namespace tron
{
namespace
{
std::string LastDuelSetting(std::size_t rider)
{
    return "tron.last_duel.name" + std::to_string(rider + 1);
}
}

PlayerName DefaultRiderName(std::size_t rider)
{
    return PlayerName(Message("Player %s", rider + 1).In(PlayersLanguage()));
}

std::string NameSetting(std::size_t rider)
{
    return "tron.name" + std::to_string(rider + 1);
}

PlayerName RiderName(const Settings& settings, std::size_t rider)
{
    const std::string byDefault = DefaultRiderName(rider).Text();
    return PlayerName(settings.Get(NameSetting(rider))
                          .value_or(rider == 0 ? settings.Get("name").value_or(byDefault) : byDefault));
}

void Lineup::TakeNewGame()
{
    const std::vector<wxString> before = std::exchange(m_shown, {});
    m_names.clear();
    for (std::size_t rider = 0; rider < GetGame().Riders().size(); ++rider)
    {
        const auto began = GetGame().Ticks() > 0 ? m_settings.Get(LastDuelSetting(rider)) : std::nullopt;
        m_names.push_back(began ? PlayerName(*began) : RiderName(m_settings, rider));
        m_shown.push_back(ShownName(rider));
    }
    if (m_shown != before)
        m_tally = {};
}

wxString Lineup::ShownName(std::size_t rider) const
{
    if (m_controller.GetMode() == Mode::Replay)
        if (const std::vector<std::string>& names = m_controller.GetDriver().GetReplay()->credits.players;
            rider < names.size() && !names[rider].empty())
            return ToWx(names[rider]);

    const Pilot pilot = GetGame().PilotOf(rider);
    if (pilot == Pilot::Person)
        return m_controller.IsPlayed() ? ToWx(m_names.at(rider).Text())
                                       : wxString::Format(_("Rider %zu"), rider + 1);
    if (GetGame().Players() > 2)
        return wxString::Format(_("Computer %zu"), rider + 1);
    return wxString::Format(_("Computer (%s)"),
                            Worded(PilotOption(rider).values.at(static_cast<std::size_t>(pilot)).title));
}

void Lineup::RememberNames()
{
    if (m_controller.IsPlayed() && GetGame().Ticks() > 0)
        for (std::size_t rider = 0; rider < m_names.size(); ++rider)
            m_settings.Set(LastDuelSetting(rider), m_names[rider].Text());
}

void Lineup::CountResult()
{
    if (GetGame().Winner() != 0 && !GetGame().IsMatch())
        ++m_tally.at(static_cast<std::size_t>(GetGame().Winner() - 1));
}

int Lineup::WinsOf(std::size_t rider) const
{
    return GetGame().IsMatch() ? GetGame().WinsOf(rider) : m_tally.at(rider);
}

void Lineup::NameWinners(ResultBox& box, bool hasNamedPlayer) const
{
    const std::optional<Result> result = GetGame().Earned();
    if (!result)
        return;
    const auto rider = static_cast<std::size_t>(result->player);
    // Against the computer, a rider who has not been named is the player of all the other games.
    box.remembersName = box.focusesName = GetGame().Humans().size() == 1;
    if (!box.remembersName || m_names.at(rider).Key() != DefaultRiderName(rider).Key() || !hasNamedPlayer)
        box.name = m_names.at(rider);
    for (const int player : GetGame().Humans())
        box.otherNames.emplace(player, m_names.at(static_cast<std::size_t>(player)));
}
}
