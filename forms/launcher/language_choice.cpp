#include "forms/launcher/language_choice.h"

#include "forms/widgets/languages.h"

LanguageChoice::LanguageChoice(wxWindow* parent, AppContext& context)
    : wxChoice(parent, wxID_ANY), m_context(context)
{
    SetName("language");
    Append(_("As the system"));
    Select(0);
    for (const auto& [code, name] : OfferedLanguages())
    {
        m_codes.push_back(code);
        if (const int index = Append(name); code == context.ChosenLanguage())
            Select(index);
    }
    SetMinSize({1, GetBestSize().y});
    Bind(wxEVT_CHOICE, &LanguageChoice::OnChoice, this);
}

void LanguageChoice::OnChoice(wxCommandEvent& event)
{
    event.Skip();
    m_context.ChooseLanguage(m_codes.at(static_cast<std::size_t>(GetSelection())));
}
