#include "forms/common/key_map.h"

#include "forms/common/wx_text.h"
#include "games/core/text.h"

#include <span>
#include <wx/accel.h>

namespace
{
constexpr unsigned kNamedKeys = 1000;

/// The PC scan code, which is the same on both platforms for the character keys.
unsigned PlaceOf(const wxKeyEvent& event)
{
#ifdef __WXMSW__
    return (event.GetRawKeyFlags() >> 16U) & 0xFFU;
#else
    return event.GetRawKeyFlags() - 8;
#endif
}

bool IsReserved(const Key& key)
{
    const auto is = [&](wxKeyCode code) { return key.id == NamedKey(code).id; };
    return (key.id >= NamedKey(WXK_F1).id && key.id <= NamedKey(WXK_F24).id) ||
           std::ranges::any_of(std::array{WXK_RETURN, WXK_ESCAPE, WXK_TAB, WXK_ALT, WXK_CONTROL, WXK_SHIFT,
                                          WXK_CAPITAL, WXK_WINDOWS_LEFT, WXK_WINDOWS_RIGHT, WXK_WINDOWS_MENU},
                               is);
}

std::vector<KeyBinding> SharedBindings()
{
    using enum Direction;
    return {{"up", _("Up"), LetterKey('W'), Steer{Up}},
            {"left", _("Left"), LetterKey('A'), Steer{Left}},
            {"down", _("Down"), LetterKey('S'), Steer{Down}},
            {"right", _("Right"), LetterKey('D'), Steer{Right}},
            {"up2", _("Up (second set)"), NamedKey(WXK_UP), Steer{Up, 1}},
            {"left2", _("Left (second set)"), NamedKey(WXK_LEFT), Steer{Left, 1}},
            {"down2", _("Down (second set)"), NamedKey(WXK_DOWN), Steer{Down, 1}},
            {"right2", _("Right (second set)"), NamedKey(WXK_RIGHT), Steer{Right, 1}},
            {"pause", _("Pause"), LetterKey('P'), std::nullopt}};
}
}

Key NamedKey(wxKeyCode code)
{
    wxString name = code == WXK_BACK ? _("Backspace") : wxString::Format(_("Key %d"), code);
    if (code == WXK_SPACE || (code >= WXK_END && code <= WXK_DOWN) ||
        (code >= WXK_NUMPAD0 && code <= WXK_NUMPAD9))
        name = wxAcceleratorEntry(0, code).ToString();
    return {kNamedKeys + code, name};
}

Key LetterKey(char letter)
{
    constexpr std::string_view fromScanCode16 = "QWERTYUIOP....ASDFGHJKL.....ZXCVBNM";
    return {16 + static_cast<unsigned>(fromScanCode16.find(letter)), wxString(letter)};
}

Key KeyOf(const wxKeyEvent& event)
{
    const int code = event.GetKeyCode();
    if (code >= WXK_NUMPAD_LEFT && code <= WXK_NUMPAD_DOWN)
        return NamedKey(static_cast<wxKeyCode>(WXK_LEFT + (code - WXK_NUMPAD_LEFT)));
    if (code == WXK_NUMPAD_ENTER)
        return NamedKey(WXK_RETURN);
    if (code >= WXK_START || code == WXK_DELETE || (code != WXK_NONE && code <= WXK_SPACE))
        return NamedKey(static_cast<wxKeyCode>(code));
    const wxChar character = event.GetUnicodeKey();
    return {PlaceOf(event), character == WXK_NONE ? wxString::Format(_("Key %u"), PlaceOf(event))
                                                  : wxString(character).Upper()};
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
        const wxString stored = ToWx(m_settings.Get("key." + binding.setting).value_or(""));
        if (const auto id = ParseNumber<unsigned>(stored.BeforeFirst(' ').utf8_string()))
            binding.key = {*id, stored.AfterFirst(' ')};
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

std::optional<wxString> KeyMap::Rebind(std::size_t index, const Key& key)
{
    if (IsReserved(key))
        return _("That key is kept for menus and dialogs.");
    for (const KeyBinding& other : m_bindings)
        if (other.key.id == key.id && &other != &m_bindings[index])
            return wxString::Format(_("%s is already the key for %s."), key.name, other.title);
    Store(m_bindings[index], key);
    return std::nullopt;
}

void KeyMap::Reset()
{
    for (KeyBinding& binding : m_bindings)
        Store(binding, binding.usual);
}

void KeyMap::Store(KeyBinding& binding, const Key& key)
{
    binding.key = key;
    m_settings.Set("key." + binding.setting, std::to_string(key.id) + " " + key.name.utf8_string());
}

wxString KeyMap::SteeringText(int player) const
{
    const auto set = std::span(m_bindings).subspan(player == 0 ? 0 : 4, 4);
    if (std::ranges::all_of(set,
                            [](const KeyBinding& binding) { return binding.key.id == binding.usual.id; }))
        return player == 0 ? _("WASD") : _("arrow keys");
    return wxString::Format("%s %s %s %s", set[0].key.name, set[1].key.name, set[2].key.name,
                            set[3].key.name);
}

wxString KeyMap::NameOf(std::string_view setting) const
{
    return std::ranges::find(m_bindings, setting, &KeyBinding::setting)->key.name;
}
