// The dialog that gives a game's result and asks for the player's name.
#pragma once

#include "db/player_name.h"
#include "forms/play/settings.h"

#include <wx/dialog.h>

class wxStaticText;
class wxTextCtrl;

/// Makes something more for the dialog to show, such as a chart.
using MakeSummary = std::function<wxWindow*(wxWindow* parent)>;

class ResultDialog : public wxDialog
{
public:
    ResultDialog(wxWindow* parent, const wxString& result, Settings& settings,
                 const MakeSummary& makeSummary = {});

    wxWindow& NameBox() const;

    /// The name, which is remembered for the next time; none if the player does not save.
    std::optional<PlayerName> AskName();
    /// Whether the player chose Don't Save. Closing the box, as logging off does, decides nothing.
    bool IsDeclined() const { return GetReturnCode() == wxID_CANCEL; }

private:
    void OnSave(wxCommandEvent& event);

    Settings& m_settings;
    wxTextCtrl* m_name = nullptr;
    wxStaticText* m_problem = nullptr;
    std::optional<PlayerName> m_player;
};
