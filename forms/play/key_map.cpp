#include "forms/play/key_map.h"

#include "games/core/support/input_error.h"
#include "games/core/support/text.h"

namespace
{
std::vector<KeyBinding> SharedBindings()
{
    using enum Direction;
    return {{"up", "Up", LetterKey('W'), Steer{Up}},
            {"left", "Left", LetterKey('A'), Steer{Left}},
            {"down", "Down", LetterKey('S'), Steer{Down}},
            {"right", "Right", LetterKey('D'), Steer{Right}},
            {"up2", "Up (second set)", ArrowKey(Up), Steer{Up, 1}},
            {"left2", "Left (second set)", ArrowKey(Left), Steer{Left, 1}},
            {"down2", "Down (second set)", ArrowKey(Down), Steer{Down, 1}},
            {"right2", "Right (second set)", ArrowKey(Right), Steer{Right, 1}},
            {"pause", "Pause", LetterKey('P'), std::nullopt}};
}
}

Key LetterKey(char letter)
{
    constexpr std::string_view fromScanCode16 = "QWERTYUIOP....ASDFGHJKL.....ZXCVBNM";
    return {16 + static_cast<unsigned>(fromScanCode16.find(letter)), {letter}};
}

Key ArrowKey(Direction direction)
{
    const std::array<Key, 4> arrows{{{Key::kNamed + 315, "Up"},
                                     {Key::kNamed + 316, "Right"},
                                     {Key::kNamed + 317, "Down"},
                                     {Key::kNamed + 314, "Left"}}};
    return arrows.at(static_cast<std::size_t>(direction));
}

Key SpaceKey()
{
    return {Key::kNamed + ' ', "Space"};
}

KeyMap::KeyMap(Settings& settings, const std::vector<KeyBinding>& extras)
    : m_settings(settings), m_bindings(SharedBindings())
{
    m_bindings.insert(m_bindings.end(), extras.begin(), extras.end());
    Reload();
}

void KeyMap::Reload()
{
    for (KeyBinding& binding : m_bindings)
    {
        const std::string stored = m_settings.Get("key." + binding.setting).value_or("");
        const std::size_t space = stored.find(' ');
        if (const auto id = ParseNumber<unsigned>(stored.substr(0, space)))
            binding.key = {*id, stored.substr(space + 1)};
    }
}

const KeyBinding* KeyMap::Find(const Key& key) const
{
    // On Dvorak the letter P is not in P's place. Either will do, except for steering.
    auto found =
        std::ranges::find(m_bindings, key.id, [](const KeyBinding& binding) { return binding.key.id; });
    if (found == m_bindings.end())
        found = std::ranges::find_if(m_bindings, [&](const KeyBinding& binding) {
            return binding.key.name == key.name &&
                   !(binding.command && std::holds_alternative<Steer>(*binding.command));
        });
    return found == m_bindings.end() ? nullptr : &*found;
}

void KeyMap::Rebind(std::size_t index, const Key& key)
{
    for (const KeyBinding& other : m_bindings)
        if (other.key.id == key.id && &other != &m_bindings[index])
            throw InputError(key.name + " is already the key for " + other.title);
    Store(m_bindings[index], key);
}

void KeyMap::Reset()
{
    for (KeyBinding& binding : m_bindings)
        Store(binding, binding.defaultKey);
}

void KeyMap::Store(KeyBinding& binding, const Key& key)
{
    binding.key = key;
    m_settings.Set("key." + binding.setting, std::to_string(key.id) + " " + key.name);
}

std::string KeyMap::SteeringText(int player) const
{
    const auto set = std::span(m_bindings).subspan(player == 0 ? 0 : 4, 4);
    if (std::ranges::all_of(
            set, [](const KeyBinding& binding) { return binding.key.id == binding.defaultKey.id; }))
        return player == 0 ? "WASD" : "arrow keys";
    return Join({set[0].key.name, set[1].key.name, set[2].key.name, set[3].key.name}, " ");
}

const std::string& KeyMap::NameOf(std::string_view setting) const
{
    return std::ranges::find(m_bindings, setting, &KeyBinding::setting)->key.name;
}
