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

OrderKeys::OrderKeys(wxWindow& field, const KeyMap& keys, Commander& commander, SidePanel& side)
    : m_field(field), m_keys(keys), m_commander(commander), m_side(side)
{
    field.GetParent()->Bind(wxEVT_CHAR_HOOK, &OrderKeys::OnCharHook, this);
}

void OrderKeys::OnCharHook(wxKeyEvent& event)
{
    const Key key = KeyOf(event);
    // The side panel is hidden while a colour is being set.
    const bool isFree = !event.HasModifiers() && m_side.IsShown() && m_keys.Find(key, CureType()) == nullptr;
    event.Skip(!isFree || !Press(key.id, event.ShiftDown()));
}

bool OrderKeys::Press(unsigned id, bool isShifted)
{
    using enum SidePanel::Page;
    for (const auto& [letter, page] :
         {std::pair('U', Upgrades), {'I', Countries}, {'B', Borders}, {'V', Virus}})
        if (id == LetterKey(letter).id)
        {
            m_field.SetFocus();
            m_side.TurnTo(page);
            return true;
        }
    if (id >= kFirstDigit && id <= kLastDigit)
        m_commander.Send(id - kFirstDigit);
    else if (id == LetterKey('N').id)
        m_commander.SelectNextThreat(isShifted);
    else if (id == LetterKey('T').id)
        m_commander.SendNearest();
    else if (id == LetterKey('L').id)
        m_commander.Toggle(Order::Lockdown);
    else if (id == LetterKey('C').id)
        m_commander.Toggle(Order::ClosedBorders);
    else if (id == NamedKey(WXK_ESCAPE).id && (m_commander.TeamInHand() || !m_field.HasFocus()))
    {
        m_commander.TakeInHand(std::nullopt);
        m_field.SetFocus();
    }
    else
        return false;
    return true;
}
}
