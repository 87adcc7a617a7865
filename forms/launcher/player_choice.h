// Whose stars the launcher shows. Choosing a player names them, as saving a score does.
#pragma once

#include "forms/widgets/app_context.h"

#include <wx/choice.h>

class PlayerChoice : public wxChoice
{
public:
    PlayerChoice(wxWindow* parent, AppContext& context);

    /// Lists the recent players. Returns the one who was named last.
    std::optional<PlayerName> Reload();

private:
    void OnChoice(wxCommandEvent& event);

    AppContext& m_context;
};
