#include "forms/games/cure/panels/commander.h"

#include "games/cure/response/prospect.h"

namespace cure
{
namespace
{
std::vector<std::size_t> QueueOf(const CureGame& game)
{
    const auto* response = dynamic_cast<const ResponseGame*>(&game);
    return response == nullptr ? game.Threats() : WorstFirst(*response);
}
}

void Commander::Reset(bool isFirstGame)
{
    m_isFirstGame = isFirstGame;
    m_teamInHand.reset();
    const std::vector<std::size_t> queue = QueueOf(GetGame());
    Select(queue.empty() ? 0 : queue.front(), false);
}

std::optional<Control> Commander::Lesson() const
{
    const int lesson = GetGame().Day() / kDaysOfALesson;
    return m_isFirstGame && lesson <= static_cast<int>(Control::Borders)
               ? std::optional(static_cast<Control>(lesson))
               : std::nullopt;
}

void Commander::Select(std::size_t country, bool looksThere)
{
    m_selected = country;
    if (m_teamInHand)
        Send(*m_teamInHand, country);
    m_onPick(looksThere);
}

void Commander::SelectNextThreat(bool backward)
{
    std::vector<std::size_t> queue = QueueOf(GetGame());
    if (backward)
        std::ranges::reverse(queue);
    const auto current = std::ranges::find(queue, m_selected);
    if (!queue.empty())
        Select(queue.end() - current > 1 ? *(current + 1) : queue.front(), true);
}

void Commander::TakeInHand(std::optional<std::size_t> team)
{
    m_teamInHand = IsInCommand() ? team : std::nullopt;
    m_onPick(false);
}

std::optional<std::size_t> Commander::TeamFor(std::size_t country) const
{
    return m_teamInHand || Response() == nullptr ? m_teamInHand : NearestSpareTeam(*Response(), country);
}

std::optional<std::size_t> Commander::TeamForLab() const
{
    if (RaceOf(GetGame()) == nullptr || (m_teamInHand && Response()->GetTeams().All()[*m_teamInHand].isInLab))
        return std::nullopt;
    return m_teamInHand ? m_teamInHand : FirstFreeTeam(*Response());
}

void Commander::Send(std::size_t team, std::size_t country)
{
    if (Response() != nullptr && team < Response()->GetTeams().All().size())
        Give(SendAction(team, country));
    TakeInHand(std::nullopt);
}

void Commander::SendTo(std::size_t country)
{
    if (const auto team = TeamFor(country))
        Send(*team, country);
}

void Commander::SendToLab()
{
    if (const auto team = TeamForLab())
        Give(kLab(static_cast<int>(*team)));
    TakeInHand(std::nullopt);
}

void Commander::Toggle(Order order, std::size_t country)
{
    if (Response() != nullptr)
        Give(OrderAction(order, country, !Response()->GetOrders().Stands(order, country)));
}

void Commander::Give(const Action& action)
{
    if (IsInCommand())
        m_controller.GiveAnyTime(action);
}
}
