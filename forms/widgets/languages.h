// Which language the windows speak, and how they write numbers and dates.
#pragma once

#include "games/core/support/message.h"

#include <vector>
#include <wx/string.h>

class wxDateTime;

struct OfferedLanguage
{
    std::string code;  ///< Such as "de".
    wxString name;     ///< In that language.
};

/// English, and each one that has a catalogue.
std::vector<OfferedLanguage> OfferedLanguages();

/// For every text from now on. A code that is not on offer stands for the system's language.
void UseLanguage(const std::string& code);

/// The language in use, with the numbers and dates of the system's locale.
const Language& PlayersLanguage();

/// What the region's spreadsheets expect between the cells of CSV.
std::string ListSeparator();

/// "1,234,567", in the locale's way.
wxString GroupedNumberText(std::int64_t number);
/// "2026-01-31", in the locale's way.
wxString DayText(const wxDateTime& day);
