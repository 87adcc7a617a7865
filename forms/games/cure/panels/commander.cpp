#include "forms/games/cure/panels/commander.h"

#include "games/cure/response/prospect.h"

namespace cure
{
void Commander::Reset()
{
    m_teamInHand.reset();
    const std::vector<std::size_t> threats = GetGame().Threats();
    Select(threats.empty() ? 0 : threats.front(), false);
}

void Commander::Select(std::size_t country, bool looksThere)
{
    m_selected = country;
    if (const auto team = std::exchange(m_teamInHand, std::nullopt))
        Send(*team);
    m_onPick(looksThere);
}

void Commander::SelectNextThreat(bool backward)
{
    std::vector<std::size_t> threats = GetGame().Threats();
    for (std::size_t country = 0; Response() != nullptr && country < GetGame().Countries().size(); ++country)
    {
        const auto stands = [&](Order order) { return Response()->GetOrders().Stands(order, country); };
        if (!GetGame().Countries()[country].HasOutbreak() &&
            (GetGame().IsCarrierBoundFor(country) || std::ranges::any_of(kOrders, stands)))
            threats.push_back(country);
    }
    if (backward)
        std::ranges::reverse(threats);
    const auto current = std::ranges::find(threats, m_selected);
    if (!threats.empty())
        Select(threats.end() - current > 1 ? *(current + 1) : threats.front(), true);
}

void Commander::TakeInHand(std::optional<std::size_t> team)
{
    m_teamInHand = team;
    m_onPick(false);
}

void Commander::Send(std::size_t team)
{
    if (Response() != nullptr && team < Response()->GetTeams().All().size())
        m_controller.GiveAnyTime(SendAction(team, m_selected));
}

void Commander::SendNearest()
{
    if (const auto team = Response() == nullptr ? std::nullopt : NearestFreeTeam(*Response(), m_selected))
        Send(*team);
}

void Commander::Toggle(Order order)
{
    if (Response() != nullptr)
        m_controller.GiveAnyTime(
            OrderAction(order, m_selected, !Response()->GetOrders().Stands(order, m_selected)));
}

void Commander::Buy(const Upgrade& upgrade)
{
    m_controller.GiveAnyTime(kBuy(std::string(upgrade.id)));
}
}
