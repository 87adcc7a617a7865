// The contests that this PC knows: their rounds to play, and the way to their standings.
#pragma once

#include "db/exchange/contest_store.h"
#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"

#include <wx/frame.h>

class RoundList;
class wxChoice;
class wxStaticText;

class ContestWindow : public wxFrame
{
public:
    /// Opens the window, or brings the open one forward. Throws InputError, and opens nothing, for a bad
    /// file.
    static void Present(AppContext& context, const FormTypes& forms,
                        const std::optional<std::filesystem::path>& file);

private:
    using Handler = void (ContestWindow::*)();

    ContestWindow(AppContext& context, FormTypes forms);

    void OnChoose();
    void OnNew();
    void OnOpen();
    void OnSaveCopy();
    void OnRemove();
    void OnPlay();
    void OnTable();
    void OnHandIn();
    void OnMergeFiles();
    void OnMergeFolder();
    void OnStandings();
    void OnActivate(wxActivateEvent& event);

    void MakeControls();
    /// Those that `needsContest` are disabled while there is none.
    void AddButton(wxSizer& row, const wxString& label, Handler handler, bool needsContest = true);
    ContestStore Store() const { return {m_context.GetDatabase(), m_context.Games()}; }
    const ContestRound& SelectedRound() const;
    /// Keeps the contest, and shows it.
    void Take(Contest contest);
    /// Shows the present contest, or else the latest.
    void Reload();

    AppContext& m_context;
    FormTypes m_forms;
    std::vector<KnownContest> m_known;
    std::optional<Contest> m_contest;

    wxWindow* m_panel = nullptr;
    wxChoice* m_choice = nullptr;
    RoundList* m_rounds = nullptr;
    wxStaticText* m_note = nullptr;
    std::vector<wxWindow*> m_contestButtons;
};
