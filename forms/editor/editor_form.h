// The one level editor. A game supplies its palette, its painter and its checker.
#pragma once

#include "forms/common/app_context.h"
#include "forms/common/form_type.h"
#include "forms/play/background_check.h"
#include "games/core/draft.h"

#include <wx/frame.h>

class DrawingBoard;
class LevelProperties;
class wxListBox;
class wxStaticText;

class EditorForm : public wxFrame
{
public:
    /// It opens on a blank board.
    EditorForm(AppContext& context, const FormType& type);

private:
    void OnNew(wxCommandEvent& event);
    void OnGenerate(wxCommandEvent& event);
    void OnStartFrom(wxCommandEvent& event);
    void OnOpen(wxCommandEvent& event);
    void OnDrop(const std::filesystem::path& file);
    void OnSave(wxCommandEvent& event);
    void OnSaveSvg(wxCommandEvent& event);
    void OnPrint(wxCommandEvent& event);
    void OnUndo(wxCommandEvent& event);
    void OnPlay(wxCommandEvent& event);
    void OnTool(wxCommandEvent& event);
    void OnCheckTimer(wxTimerEvent& event);
    void OnDraftChanged();
    void OnClose(wxCloseEvent& event);

    wxMenuBar* NewMenuBar() const;
    void MakeControls();
    void BindEvents();
    void ChooseTool(int index);
    void ShowVerdict(const wxString& text, const wxColour& color);

    /// `file` is where it is saved again, if it is one of the player's own.
    void Edit(Level level, std::filesystem::path file = {});
    void EditFile(const std::filesystem::path& file);

    /// These return false if the player backs out, and the changes are still unsaved.
    bool Save();
    bool SettleChanges();

    AppContext& m_context;
    const FormType& m_type;
    Draft m_draft;
    std::filesystem::path m_file;
    std::string m_savedName;
    BackgroundCheck m_check;
    wxTimer m_checkTimer;
    int m_polls = 0;
    bool m_playsWhenChecked = false;
    bool m_isClosed = false;
    std::optional<Verdict> m_latestVerdict;  ///< None while the draft is being checked.
    DrawingBoard* m_board = nullptr;
    wxListBox* m_tools = nullptr;
    LevelProperties* m_properties = nullptr;
    wxStaticText* m_verdict = nullptr;
};
