// What the player has picked, and the orders that follow from it. Every panel and key acts through it.
#pragma once

#include "forms/play/controller.h"
#include "games/cure/race/race_game.h"

namespace cure
{
/// In the order in which a first game brings them in.
enum class Control : std::uint8_t
{
    Teams,
    Lockdown,
    Upgrades,
    Laboratory,
    Borders
};

class Commander
{
public:
    /// Is told when another country or team has been picked, and whether the map should go there.
    using Listener = std::function<void(bool looksThere)>;

    /// A first game brings in the next control after this many days.
    static constexpr int kDaysOfALesson = 5;

    Commander(Controller& controller, Listener onPick) : m_controller(controller), m_onPick(std::move(onPick))
    {
    }

    const CureGame& GetGame() const { return m_controller.GetGame().As<CureGame>(); }

    /// Null in Classic.
    const ResponseGame* Response() const { return dynamic_cast<const ResponseGame*>(&GetGame()); }

    /// Whether the player's own game is on.
    bool IsInCommand() const { return m_controller.IsPlayed() && !GetGame().IsOver(); }

    /// For a new game.
    void Reset(bool isFirstGame);
    /// The control that a first game is explaining now.
    std::optional<Control> Lesson() const;
    bool Knows(Control control) const { return control <= Lesson().value_or(control); }

    std::size_t Selected() const { return m_selected; }

    /// Sends the team in hand there, if there is one.
    void Select(std::size_t country, bool looksThere);

    /// Goes round the queue.
    void SelectNextThreat(bool backward);

    std::optional<std::size_t> TeamInHand() const { return m_teamInHand; }
    void TakeInHand(std::optional<std::size_t> team);

    /// The team in hand, or else one that can be spared.
    std::optional<std::size_t> TeamFor(std::size_t country) const;
    std::optional<std::size_t> TeamForLab() const;

    /// These do nothing in Classic.
    void Send(std::size_t team, std::size_t country);
    void SendTo(std::size_t country);
    void SendToLab();
    void Toggle(Order order, std::size_t country);

    /// It does nothing unless the player is in command.
    void Give(const Action& action);

private:
    Controller& m_controller;
    Listener m_onPick;
    bool m_isFirstGame = false;
    std::size_t m_selected = 0;
    std::optional<std::size_t> m_teamInHand;
};
}
