// Turns the texts, messages and numbers of the rules into what a window shows.
#pragma once

#include "forms/widgets/languages.h"
#include "games/core/support/message.h"

#include <filesystem>
#include <string_view>
#include <wx/control.h>
#include <wx/intl.h>
#include <wx/string.h>

inline wxString ToWx(std::string_view text)
{
    return wxString::FromUTF8(text.data(), text.size());
}

inline wxString Worded(const Message& message)
{
    return ToWx(message.In(PlayersLanguage()));
}

/// For a text from a file or the database, such as a level's name.
inline wxString TranslatedIfOurs(const std::string& text)
{
    return Worded(FromStored(text));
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

/// `value / 10^decimals` per cent.
inline wxString PercentText(std::int64_t value, int decimals = 0)
{
    return Worded(Message("%s%%", Decimal(value, decimals)));
}
