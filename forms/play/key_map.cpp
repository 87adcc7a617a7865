#include "forms/play/key_map.h"

#include "games/core/support/failure.h"
#include "games/core/support/text.h"

#include <ranges>

namespace
{
std::vector<KeyBinding> SharedBindings()
{
    using enum Direction;
    return {{"up", Phrase("Up"), LetterKey('W'), Steer{Up}},
            {"left", Phrase("Left"), LetterKey('A'), Steer{Left}},
            {"down", Phrase("Down"), LetterKey('S'), Steer{Down}},
            {"right", Phrase("Right"), LetterKey('D'), Steer{Right}},
            {"up2", Phrase("Up (second set)"), ArrowKey(Up), Steer{Up, 1}},
            {"left2", Phrase("Left (second set)"), ArrowKey(Left), Steer{Left, 1}},
            {"down2", Phrase("Down (second set)"), ArrowKey(Down), Steer{Down, 1}},
            {"right2", Phrase("Right (second set)"), ArrowKey(Right), Steer{Right, 1}},
            {"pause", Phrase("Pause"), LetterKey('P'), std::nullopt}};
}

bool Clashes(const KeyBinding& other, const Key& key, const KeyBinding& wanting)
{
    return &other != &wanting && other.key.id == key.id && other.IsIn(wanting.game);
}

/// A game's lesser keys make way for the shared ones, or hardly a letter would be left to steer with.
bool MakesWay(const KeyBinding& binding)
{
    return binding.game != nullptr && (!binding.command || PlayerOf(*binding.command) > 0);
}

/// With Num Lock on, the keypad's arrows are digits.
std::optional<Direction> KeypadDirection(const Key& key)
{
    switch (key.id - Key::kKeypadZero)
    {
    case 8: return Direction::Up;
    case 6: return Direction::Right;
    case 2: return Direction::Down;
    case 4: return Direction::Left;
    default: return std::nullopt;
    }
}
}

Key LetterKey(char letter)
{
    constexpr std::string_view fromScanCode16 = "QWERTYUIOP....ASDFGHJKL.....ZXCVBNM";
    return {16 + static_cast<unsigned>(fromScanCode16.find(letter)), {letter}};
}

Key ArrowKey(Direction direction)
{
    const std::array<Key, 4> arrows{{{Key::kNamed + 315, StoredText("Up")},
                                     {Key::kNamed + 316, StoredText("Right")},
                                     {Key::kNamed + 317, StoredText("Down")},
                                     {Key::kNamed + 314, StoredText("Left")}}};
    return arrows.at(static_cast<std::size_t>(direction));
}

Key SpaceKey()
{
    return {Key::kNamed + ' ', StoredText("Space")};
}

KeyMap::KeyMap(Settings& settings, const std::vector<KeyBinding>& actions, Layout layout)
    : m_settings(settings), m_layout(std::move(layout)), m_bindings(SharedBindings())
{
    m_bindings.insert(m_bindings.end(), actions.begin(), actions.end());
    for (KeyBinding& binding : m_bindings)
    {
        const std::string stored = m_settings.Get("key." + binding.setting).value_or("");
        const std::size_t space = stored.find(' ');
        if (const auto id = ParseNumber<unsigned>(stored.substr(0, space)))
            binding.key = {*id, stored.substr(space + 1)};
    }
    MoveShadowedActions();
}

/// Stored keys may clash with an action that is newer than they are. That action then takes a free letter.
void KeyMap::MoveShadowedActions()
{
    for (KeyBinding& binding : std::views::reverse(m_bindings))
        for (char letter = 'Z'; letter >= 'A' && HolderOf(binding.key, binding) != nullptr; --letter)
            binding.key = LetterKey(letter);
}

const KeyBinding* KeyMap::HolderOf(const Key& key, const KeyBinding& wanting) const
{
    const auto holder = std::ranges::find_if(
        m_bindings, [&](const KeyBinding& other) { return Clashes(other, key, wanting); });
    return holder == m_bindings.end() ? nullptr : &*holder;
}

const KeyBinding* KeyMap::Find(const Key& key, const GameType& game) const
{
    const auto first = [&](const std::function<bool(const KeyBinding&)>& matches) -> const KeyBinding* {
        const auto found = std::ranges::find_if(
            m_bindings, [&](const KeyBinding& each) { return each.IsIn(&game) && matches(each); });
        return found == m_bindings.end() ? nullptr : &*found;
    };
    if (const KeyBinding* bound = first([&](const KeyBinding& each) { return each.key.id == key.id; }))
        return bound;
    if (const std::optional<Direction> way = KeypadDirection(key))
        return first([&](const KeyBinding& each) { return each.command == Command(Steer{*way, 1}); });
    // On Dvorak the letter P is not in P's place. Either will do, except for steering.
    return first([&](const KeyBinding& each) {
        return each.key.name == key.name && !(each.command && std::holds_alternative<Steer>(*each.command));
    });
}

void KeyMap::Rebind(std::size_t index, const Key& key)
{
    KeyBinding& wanting = m_bindings.at(index);
    const auto holds = [&](const KeyBinding& other) { return Clashes(other, key, wanting); };
    for (const KeyBinding& holder : m_bindings)
        if (holds(holder) && !(wanting.game == nullptr && MakesWay(holder)))
            throw InputError(holder.game == nullptr
                                 ? Message("%s is already the key for %s", NameOf(key), holder.title)
                                 : Message("%s is already the key for %s in %s", NameOf(key), holder.title,
                                           holder.game->title));
    for (KeyBinding& holder : m_bindings)
        if (holds(holder))
            Store(holder, wanting.key);
    Store(wanting, key);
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

Message KeyMap::NameOf(const Key& key) const
{
    const std::string printed = key.id < Key::kNamed ? m_layout(key.id) : "";
    return printed.empty() ? FromStored(key.name) : Verbatim(printed);
}

Message KeyMap::NameOf(std::string_view setting) const
{
    return NameOf(std::ranges::find(m_bindings, setting, &KeyBinding::setting)->key);
}

Message KeyMap::SteeringText(int player) const
{
    const auto up = std::ranges::find(m_bindings, std::optional<Command>(Steer{Direction::Up, player}),
                                      &KeyBinding::command);
    const std::span set(up, 4);
    const bool isDefault = std::ranges::all_of(
        set, [](const KeyBinding& binding) { return binding.key.id == binding.defaultKey.id; });
    if (isDefault && player == 1)
        return Message("arrow keys");
    return Joined({NameOf(set[0].key), NameOf(set[1].key), NameOf(set[2].key), NameOf(set[3].key)},
                  isDefault ? "" : " ");
}

std::string KeyMap::FillIn(std::string text, const std::function<std::string(const Message&)>& word) const
{
    for (const KeyBinding& binding : m_bindings)
        text = ReplaceAll(text, "{" + binding.setting + "}", word(NameOf(binding.key)));
    return ReplaceAll(ReplaceAll(text, "{steering1}", word(SteeringText(0))), "{steering2}",
                      word(SteeringText(1)));
}
