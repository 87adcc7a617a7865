// Which key does what. The player can rebind each.
#pragma once

#include "forms/common/settings.h"
#include "games/core/command.h"

#include <wx/event.h>

struct Key
{
    unsigned id = 0;  ///< A character key's place on the keyboard; for other keys, their wx code. See KeyOf.
    wxString name;
};

/// Letters go by their place, so that layout and Caps Lock make no difference.
Key KeyOf(const wxKeyEvent& event);
Key NamedKey(wxKeyCode code);

/// The key where a QWERTY keyboard has this capital letter.
Key LetterKey(char letter);

struct KeyBinding
{
    std::string setting;
    wxString title;
    Key usual;
    std::optional<Command> command;  ///< None for the pause key.
    Key key = usual;
};

class KeyMap
{
public:
    /// Steering and pause, which all games share, and then the game's own.
    KeyMap(Settings& settings, const std::vector<KeyBinding>& extras);

    const std::vector<KeyBinding>& Bindings() const { return m_bindings; }
    const KeyBinding* Find(const Key& key) const;

    /// Returns the reason, and changes nothing, if the key is taken or reserved.
    std::optional<wxString> Rebind(std::size_t index, const Key& key);
    void Reset();

    /// Takes up what another window has rebound.
    void Reload();

    /// "WASD" or "arrow keys", or whatever now stands in their place.
    wxString SteeringText(int player) const;
    wxString NameOf(std::string_view setting) const;

private:
    void Store(KeyBinding& binding, const Key& key);

    Settings& m_settings;
    std::vector<KeyBinding> m_bindings;
};
