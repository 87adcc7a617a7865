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

std::string NameSetting(std::size_t rider)
{
    return "tron.name" + std::to_string(rider + 1);
}

PlayerName RiderName(AppContext& context, std::size_t rider)
{
    if (const std::optional<std::string> name = context.GetSettings().Get(NameSetting(rider)))
        return PlayerName(*name);
    return rider == 0 ? context.Player().Name()
                      : PlayerName(Message("Player %s", rider + 1).In(PlayersLanguage()));
}

void Lineup::TakeNewGame()
{
    const std::vector<wxString> before = std::exchange(m_shown, {});
    m_names.clear();
    m_isCounted = false;
    for (std::size_t rider = 0; rider < GetGame().Riders().size(); ++rider)
    {
        const auto began =
            GetGame().Ticks() > 0 ? m_context.GetSettings().Get(LastDuelSetting(rider)) : std::nullopt;
        m_names.push_back(m_controller.IsSolo() ? m_context.Player().Name()
                          : began               ? PlayerName(*began)
                                                : RiderName(m_context, rider));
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
    const wxString name = Worded(ValueOf(pilot).title);
    return GetGame().Players() > 2 ? wxString::Format("%s %zu", name, rider + 1) : name;
}

/// A game keeps the names that it began with, even when it is continued another day.
void Lineup::Follow()
{
    if (!m_controller.IsPlayed() || GetGame().Ticks() == 0)
        return;
    for (const auto& [rider, name] : People())
        m_context.GetSettings().Set(LastDuelSetting(static_cast<std::size_t>(rider)), name.Text());
    if (GetGame().Winner() != 0 && !GetGame().IsMatch() && !std::exchange(m_isCounted, true))
        ++m_tally.at(static_cast<std::size_t>(GetGame().Winner() - 1));
}

int Lineup::WinsOf(std::size_t rider) const
{
    return GetGame().IsMatch() || !m_controller.IsPlayed() ? GetGame().WinsOf(rider) : m_tally.at(rider);
}

Names Lineup::People() const
{
    Names people;
    for (const int player : m_controller.IsSolo() ? std::vector<int>() : GetGame().Humans())
        people.emplace(player, m_names.at(static_cast<std::size_t>(player)));
    return people;
}
}
