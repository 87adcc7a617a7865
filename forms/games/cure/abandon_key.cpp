#include "forms/games/cure/abandon_key.h"

#include "forms/input/key_events.h"

#include <typeinfo>

namespace cure
{
namespace
{
bool IsAbandonKey(const wxEvent& event)
{
    const auto* key =
        event.GetEventType() == wxEVT_CHAR_HOOK ? dynamic_cast<const wxKeyEvent*>(&event) : nullptr;
    if (key == nullptr || key->GetModifiers() != (wxMOD_CONTROL | wxMOD_SHIFT))
        return false;
    // A layout with no Latin letters has no Q, so there the key in Q's place serves.
    const bool hasLatinLetter = key->GetKeyCode() >= 'A' && key->GetKeyCode() <= 'Z';
    return hasLatinLetter ? key->GetKeyCode() == 'Q' : KeyOf(*key).id == LetterKey('Q').id;
}
}

AbandonKey::AbandonKey(const wxWindow& form, const Controller& controller, std::function<void()> onPress)
    : m_form(form), m_controller(controller), m_onPress(std::move(onPress))
{
    wxEvtHandler::AddFilter(this);
}

AbandonKey::~AbandonKey()
{
    wxEvtHandler::RemoveFilter(this);
}

int AbandonKey::FilterEvent(wxEvent& event)
{
    if (!IsAbandonKey(event))
        return Event_Skip;
    // In a map window or its dialogs, the key is that window's. Anywhere else, it is for a game being played.
    const wxWindow* owner = dynamic_cast<const wxWindow*>(event.GetEventObject());
    while (owner != nullptr && typeid(*owner) != typeid(m_form))
        owner = owner->GetParent();
    if (owner == nullptr ? !m_controller.IsPlayed() : owner != &m_form)
        return Event_Skip;
    m_onPress();
    return Event_Processed;
}
}
