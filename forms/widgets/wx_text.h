// Conversions between the UTF-8 of the rules and wxString.
#pragma once

#include <filesystem>
#include <string_view>
#include <wx/control.h>
#include <wx/intl.h>
#include <wx/string.h>

inline wxString ToWx(std::string_view text)
{
    return wxString::FromUTF8(text.data(), text.size());
}

/// For the fixed English texts that the rules hold, such as a game's title. Never for a user's text.
inline wxString Translated(std::string_view text)
{
    return wxGetTranslation(ToWx(text));
}

inline std::filesystem::path ToPath(const wxString& text)
{
    const std::string utf8 = text.utf8_string();
    return std::u8string(utf8.begin(), utf8.end());
}

/// Sets a label only if it differs, as setting one always repaints it.
inline void UpdateLabel(wxControl& control, const wxString& text)
{
    if (control.GetLabel() != wxControl::EscapeMnemonics(text))
        control.SetLabelText(text);
}

inline wxString NumberText(std::int64_t number)
{
    return ToWx(std::to_string(number));
}
