// Which key does what, in every game. The player can rebind each.
#pragma once

#include "forms/play/settings.h"
#include "games/core/game_type.h"
#include "games/core/support/message.h"

struct Key
{
    /// Ids are stored, so they never change. A character key's is its place on the keyboard, as a PC scan
    /// code. Any other's is kNamed plus its code in wxWidgets.
    static constexpr unsigned kNamed = 1000;
    static constexpr unsigned kKeypadZero = kNamed + 324;

    unsigned id = 0;
    std::string name;  ///< In English, as it was bound. KeyMap::NameOf has what the keyboard now says.
};

/// The key where a QWERTY keyboard has this capital letter.
Key LetterKey(char letter);
Key ArrowKey(Direction direction);
Key SpaceKey();

struct KeyBinding
{
    std::string setting;
    Phrase title;
    Key defaultKey;
    std::optional<Command>
        command;  ///< None for the pause key, and for a key that the game's form takes itself.
    const GameType* game = nullptr;  ///< None if all games share it.
    Key key = defaultKey;

    bool IsIn(const GameType* other) const { return game == nullptr || other == nullptr || game == other; }
};

class KeyMap
{
public:
    /// What is printed on the key at a scan code, in the keyboard's layout; empty if that is not known.
    using Layout = std::function<std::string(unsigned)>;

    /// Steering and pause, which all games share, and then the games' own actions.
    KeyMap(Settings& settings, const std::vector<KeyBinding>& actions, Layout layout);

    const std::vector<KeyBinding>& Bindings() const { return m_bindings; }
    const KeyBinding* Find(const Key& key, const GameType& game) const;

    /// Throws InputError, and changes nothing, if the key is taken in any game that has this binding. Only a
    /// key of a game's further players, or one that gives no command, makes way for a shared binding, and
    /// gets that one's old key.
    void Rebind(std::size_t index, const Key& key);
    void Reset();

    Message NameOf(const Key& key) const;
    Message NameOf(std::string_view setting) const;
    /// "WASD" or "arrow keys", or whatever now stands in their place. A player's keys are bound in the
    /// order up, left, down, right.
    Message SteeringText(int player) const;
    /// Replaces each {SETTING} with its key's name, and {steering1} and {steering2} with the SteeringText.
    /// `word` makes a name fit for the text.
    std::string FillIn(std::string text, const std::function<std::string(const Message&)>& word) const;

private:
    const KeyBinding* HolderOf(const Key& key, const KeyBinding& wanting) const;
    void MoveShadowedActions();
    void Store(KeyBinding& binding, const Key& key);

    Settings& m_settings;
    Layout m_layout;
    std::vector<KeyBinding> m_bindings;
};
