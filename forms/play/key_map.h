// Which key does what. The player can rebind each.
#pragma once

#include "forms/play/settings.h"
#include "games/core/command.h"

struct Key
{
    /// Ids are stored, so they never change. A character key's is its place on the keyboard, as a PC scan
    /// code. Any other's is kNamed plus its code in wxWidgets.
    static constexpr unsigned kNamed = 1000;

    unsigned id = 0;
    std::string name;
};

/// The key where a QWERTY keyboard has this capital letter.
Key LetterKey(char letter);
Key ArrowKey(Direction direction);
Key SpaceKey();

struct KeyBinding
{
    std::string setting;
    std::string title;
    Key defaultKey;
    std::optional<Command> command;  ///< None for the pause key.
    Key key = defaultKey;
};

class KeyMap
{
public:
    /// Steering and pause, which all games share, and then the game's own.
    KeyMap(Settings& settings, const std::vector<KeyBinding>& extras);

    const std::vector<KeyBinding>& Bindings() const { return m_bindings; }
    const KeyBinding* Find(const Key& key) const;

    /// Throws InputError, and changes nothing, if the key is taken.
    void Rebind(std::size_t index, const Key& key);
    void Reset();

    /// Takes up what another window has rebound.
    void Reload();

    /// "WASD" or "arrow keys", or whatever now stands in their place.
    std::string SteeringText(int player) const;
    const std::string& NameOf(std::string_view setting) const;

private:
    void Store(KeyBinding& binding, const Key& key);

    Settings& m_settings;
    std::vector<KeyBinding> m_bindings;
};
