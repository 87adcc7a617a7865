// The launcher's list of languages.
#pragma once

#include "forms/widgets/app_context.h"

#include <wx/choice.h>

/// Choosing one stores it. The event then goes on to the parent, which puts it to use.
class LanguageChoice : public wxChoice
{
public:
    LanguageChoice(wxWindow* parent, AppContext& context);

private:
    void OnChoice(wxCommandEvent& event);

    AppContext& m_context;
    std::vector<std::string> m_codes{""};  ///< The first stands for the system's.
};
