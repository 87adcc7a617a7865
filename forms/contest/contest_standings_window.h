// The standings of a contest or a season, with what needs a look, and the teacher's corrections.
#pragma once

#include "db/contests/standings.h"
#include "forms/widgets/app_context.h"

#include <wx/frame.h>

class ScoreList;
class wxListBox;
class wxTextCtrl;

class ContestStandingsWindow : public wxFrame
{
public:
    /// Of the contest or season with that id. An open one comes forward.
    static void Present(wxWindow* opener, AppContext& context, const std::string& id);
    /// For when scores, contests or corrections have changed. One whose contest or season has gone closes.
    static void ReloadAll();

private:
    struct Tally
    {
        Standings standings;
        std::vector<Message> findings;
    };

    ContestStandingsWindow(AppContext& context, std::string id);
    static Tally AddUp(wxWindow* parent, AppContext& context, const std::string& id);

    void MakeControls();
    wxMenuBar* NewMenuBar();
    wxMenu* NewRowMenu();
    void BindEvents();

    void OnRuns();
    void OnDropRound();
    void OnClosing();
    void OnUndo();
    void OnProject();
    void OnExport();
    void OnPrint(int command);

    /// Throws InputError unless one row is selected.
    PlayerName SelectedPupil() const;
    void Correct(const std::optional<Correction>& correction);
    /// Before the class gets to see them.
    bool ConfirmNames();
    void Reload() { Fill(AddUp(this, m_context, m_id)); }
    void Fill(Tally tally);
    void ListCorrections();

    AppContext& m_context;
    std::string m_id;
    Standings m_standings;
    std::vector<std::string> m_correctionUids;  ///< As they are listed.

    ScoreList* m_list = nullptr;
    wxTextCtrl* m_findings = nullptr;
    wxListBox* m_corrections = nullptr;
};
