#include "forms/games/cure/order_keys.h"

#include "forms/input/key_events.h"
#include "games/cure/cure_type.h"

namespace cure
{
namespace
{
/// The scan codes of 1 and 9.
constexpr unsigned kFirstDigit = 2;
constexpr unsigned kLastDigit = 10;
}

std::vector<KeyBinding> OrderBindings()
{
    return {{"next_outbreak", Phrase("Next outbreak"), LetterKey('N')},
            {"send_team", Phrase("Send a team"), LetterKey('T')},
            {"lock_down", Phrase("Lock down"), LetterKey('L')},
            {"close_borders", Phrase("Close borders"), LetterKey('C')},
            {"laboratory", Phrase("Send a team to the laboratory"), LetterKey('R')},
            {"upgrades", Phrase("Upgrades"), LetterKey('U')},
            {"answer1", Phrase("First answer"), LetterKey('J')},
            {"answer2", Phrase("Second answer"), LetterKey('K')}};
}

OrderKeys::OrderKeys(wxWindow& field, wxWindow& shop, const Controller& controller, const KeyMap& keys,
                     Commander& commander)
    : m_field(field), m_shop(shop), m_controller(controller), m_keys(keys), m_commander(commander)
{
    field.GetParent()->Bind(wxEVT_CHAR_HOOK, &OrderKeys::OnCharHook, this);
}

void OrderKeys::OnCharHook(wxKeyEvent& event)
{
    if (event.HasModifiers() || m_controller.Clock().IsHeld())
        return event.Skip();
    const Key key = KeyOf(event);
    const KeyBinding* binding = m_keys.Find(key, CureType());
    event.Skip(binding == nullptr ? !PressUnbound(key.id) : !PressBound(binding->setting, event.ShiftDown()));
}

bool OrderKeys::PressBound(std::string_view setting, bool isShifted)
{
    const std::size_t country = m_commander.Selected();
    if (setting == "next_outbreak")
        m_commander.SelectNextThreat(isShifted);
    else if (setting == "send_team")
        m_commander.SendTo(country);
    else if (setting == "lock_down")
        m_commander.Toggle(Order::Lockdown, country);
    else if (setting == "close_borders")
        m_commander.Toggle(Order::ClosedBorders, country);
    else if (setting == "laboratory")
        m_commander.SendToLab();
    else if (setting == "upgrades" && m_shop.IsShown())
        m_shop.SetFocus();
    else if (setting.starts_with("answer") && RaceOf(m_commander.GetGame()) != nullptr)
        m_commander.Give(kAnswer(setting == "answer1" ? 0 : 1));
    else
        return false;
    return true;
}

bool OrderKeys::PressUnbound(unsigned id)
{
    if (id >= kFirstDigit && id <= kLastDigit)
        m_commander.Send(id - kFirstDigit, m_commander.Selected());
    else if (id == NamedKey(WXK_ESCAPE).id && m_commander.TeamInHand())
        m_commander.TakeInHand(std::nullopt);
    else
        return false;
    return true;
}
}
