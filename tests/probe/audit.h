// What the probe adds for the tests of languages and access, which is too slow to find out at every look.
#pragma once

#include "games/core/support/json.h"

#include <set>
#include <wx/log.h>

class wxWindow;

/// The control's label with its mnemonic, whether the keyboard can reach it, the width that its text needs,
/// and what the system tells a screen reader about it.
Json Audit(wxWindow& control);

/// Notes each text that was looked up and is not in the catalogue.
class MissedTexts : public wxLogInterposer
{
public:
    MissedTexts();

    const std::vector<std::string>& All() const { return m_all; }

private:
    void DoLogTextAtLevel(wxLogLevel level, const wxString& text) override;

    std::set<wxString> m_unshown;
    std::vector<std::string> m_all;
};
