// What the player has picked, and the orders that follow from it. Every panel and key acts through it.
#pragma once

#include "forms/play/controller.h"
#include "games/cure/response/response_game.h"

namespace cure
{
class Commander
{
public:
    /// Is told when another country or team has been picked, and whether the map should go there.
    using Listener = std::function<void(bool looksThere)>;

    Commander(Controller& controller, Listener onPick) : m_controller(controller), m_onPick(std::move(onPick))
    {
    }

    const CureGame& GetGame() const { return m_controller.GetGame().As<CureGame>(); }

    /// Null in Classic.
    const ResponseGame* Response() const { return dynamic_cast<const ResponseGame*>(&GetGame()); }

    /// Whether the player's own game is on.
    bool IsInCommand() const { return m_controller.IsPlayed() && !GetGame().IsOver(); }

    /// For a new game.
    void Reset();

    std::size_t Selected() const { return m_selected; }

    /// Sends the team in hand there, if there is one.
    void Select(std::size_t country, bool looksThere);

    /// Goes round the outbreaks, and then the countries with a carrier on its way or an order standing.
    void SelectNextThreat(bool backward);

    std::optional<std::size_t> TeamInHand() const { return m_teamInHand; }
    void TakeInHand(std::optional<std::size_t> team);

    /// These are for the selected country. They do nothing in Classic.
    void Send(std::size_t team);
    void SendNearest();
    void Toggle(Order order);

    void Buy(const Upgrade& upgrade);

private:
    Controller& m_controller;
    Listener m_onPick;
    std::size_t m_selected = 0;
    std::optional<std::size_t> m_teamInHand;
};
}
