#include "forms/input/key_events.h"

#include <map>
#include <wx/accel.h>
#include <wx/intl.h>
#include <wx/textentry.h>
#include <wx/window.h>

static_assert(WXK_SPACE == 32 && WXK_LEFT == 314 && WXK_UP == 315 && WXK_RIGHT == 316 && WXK_DOWN == 317 &&
                  Key::kNamed + WXK_NUMPAD0 == Key::kKeypadZero,
              "the default keys in key_map.cpp, and all stored ones, count on these codes");

namespace
{
/// The PC scan code, which is the same on both platforms for the character keys.
unsigned ScanCodeOf(const wxKeyEvent& event)
{
#ifdef __WXMSW__
    return (event.GetRawKeyFlags() >> 16U) & 0xFFU;
#else
    return event.GetRawKeyFlags() - 8;
#endif
}
}

Key NamedKey(wxKeyCode code)
{
    if (code >= WXK_LEFT && code <= WXK_DOWN)
        return ArrowKey(std::array{Direction::Left, Direction::Up, Direction::Right, Direction::Down}.at(
            static_cast<std::size_t>(code - WXK_LEFT)));
    if (code == WXK_SPACE)
        return SpaceKey();
    const std::map<int, std::string> names{
        {WXK_BACK, StoredText("Backspace")}, {WXK_HOME, StoredText("Home")}, {WXK_END, StoredText("End")}};
    const std::string other = code >= WXK_NUMPAD0 && code <= WXK_NUMPAD9
                                  ? StoredText("Num %s", code - WXK_NUMPAD0)
                                  : StoredText("Key %s", static_cast<int>(code));
    return {Key::kNamed + code, names.contains(code) ? names.at(code) : other};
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
    return {ScanCodeOf(event), character == WXK_NONE ? StoredText("Key %s", ScanCodeOf(event))
                                                     : wxString(character).Upper().utf8_string()};
}

bool IsReserved(const Key& key)
{
    const auto is = [&](wxKeyCode code) { return key.id == NamedKey(code).id; };
    return (key.id >= NamedKey(WXK_F1).id && key.id <= NamedKey(WXK_F24).id) ||
           std::ranges::any_of(std::array{WXK_RETURN, WXK_ESCAPE, WXK_TAB, WXK_ALT, WXK_CONTROL, WXK_SHIFT,
                                          WXK_CAPITAL, WXK_WINDOWS_LEFT, WXK_WINDOWS_RIGHT, WXK_WINDOWS_MENU},
                               is);
}

void FollowArrow(wxKeyEvent& event)
{
    const std::map<int, wxPoint> ways{
        {WXK_UP, {0, -1}}, {WXK_RIGHT, {1, 0}}, {WXK_DOWN, {0, 1}}, {WXK_LEFT, {-1, 0}}};
    const wxWindow* focus = wxWindow::FindFocus();
    if (!ways.contains(event.GetKeyCode()) || focus == nullptr || focus->IsTopLevel())
        return event.Skip();
    const wxPoint way = ways.at(event.GetKeyCode());
    const wxRect from = focus->GetRect();
    std::map<int, wxWindow*> byDistance;
    for (wxWindow* other : focus->GetParent()->GetChildren())
    {
        const wxRect to = other->GetRect();
        const wxPoint gap =
            (to.GetTopLeft() + to.GetBottomRight() - from.GetTopLeft() - from.GetBottomRight()) / 2;
        const int ahead = gap.x * way.x + gap.y * way.y;
        const bool isBeyond = 2 * ahead > std::abs(from.width * way.x + from.height * way.y);
        if (isBeyond && other->CanAcceptFocusFromKeyboard() && dynamic_cast<wxTextEntry*>(other) == nullptr)
            byDistance.emplace(ahead + 3 * std::abs(gap.x * way.y + gap.y * way.x), other);
    }
    if (!byDistance.empty())
        byDistance.begin()->second->SetFocus();
}
