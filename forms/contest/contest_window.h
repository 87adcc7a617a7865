// The contests that this PC knows: their rounds to play and hand in, and the way to their standings.
#pragma once

#include "db/contests/contest_store.h"
#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"

#include <wx/frame.h>

class PupilChoice;
class RoundList;
class wxChoice;
class wxMenu;
class wxStaticText;

class ContestWindow : public wxFrame
{
public:
    /// Opens the window, or brings the open one forward. Throws InputError, and opens nothing, for a bad
    /// file.
    static void Present(AppContext& context, const FormTypes& forms,
                        const std::optional<std::filesystem::path>& file);
    /// At the contest with that id.
    static void PresentAt(AppContext& context, const FormTypes& forms, const std::string& id, bool handsIn);

private:
    using Handler = void (ContestWindow::*)();

    ContestWindow(AppContext& context, FormTypes forms);
    static ContestWindow& TheOne(AppContext& context, const FormTypes& forms);
    void ComeForward();

    void OnChoose();
    void OnNew();
    void OnOpen();
    void OnEdit();
    void OnDuplicate();
    void OnSaveCopy();
    void OnRemove();
    void OnPlay();
    void OnTable();
    void OnHandIn() { HandIn(false); }
    void OnHandInElsewhere() { HandIn(true); }
    void OnCollect() { CollectFiles(false); }
    void OnCollectElsewhere() { CollectFiles(true); }
    void OnMergeFiles();
    void OnStandings();
    void OnSeasons();
    void OnHelp();
    void OnActivate(wxActivateEvent& event);

    void MakeControls();
    wxMenuBar* NewMenuBar();
    /// Those that `needsContest` are disabled while there is none.
    void AddButton(wxSizer& row, const wxString& label, Handler handler, bool needsContest = true);
    void AddItem(wxMenu& menu, const wxString& label, Handler handler, bool needsContest = true);

    ContestStore Store() const { return {m_context.GetDatabase(), m_context.Games()}; }
    const ContestRound& SelectedRound() const;
    void HandIn(bool asksFolder);
    void CollectFiles(bool asksFolder);
    /// Keeps the contest, and shows it.
    void Take(Contest contest);
    /// Reloads, and on a pupil's PC takes what the contest's file now holds.
    void FollowFile();
    void OfferEdition(const Contest& changed);
    /// Shows the present contest, or else the latest.
    void Reload();
    /// With the standings that are open.
    void ReloadAll();
    void ShowResults();

    AppContext& m_context;
    FormTypes m_forms;
    std::vector<KnownContest> m_known;
    std::optional<Contest> m_contest;

    wxWindow* m_panel = nullptr;
    wxChoice* m_choice = nullptr;
    PupilChoice* m_pupil = nullptr;
    RoundList* m_rounds = nullptr;
    wxStaticText* m_note = nullptr;
    std::vector<wxWindow*> m_contestButtons;
    std::vector<wxMenuItem*> m_contestItems;
};
