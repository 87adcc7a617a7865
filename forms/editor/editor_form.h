// The one level editor. A game supplies its palette, its painter and its checker.
#pragma once

#include "forms/editor/level_document.h"

#include <wx/frame.h>

class DrawingBoard;
class LevelProperties;
class VerdictBar;
class wxListBox;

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
    void OnDraftChanged();
    void OnVerdict(const Verdict& verdict);
    void OnClose(wxCloseEvent& event);

    wxMenuBar* NewMenuBar() const;
    void MakeControls();
    void BindEvents();
    void ChooseTool(int index);
    void ShowDocument();

    AppContext& m_context;
    const FormType& m_type;
    LevelDocument m_document;
    bool m_playsWhenChecked = false;
    DrawingBoard* m_board = nullptr;
    wxListBox* m_tools = nullptr;
    LevelProperties* m_properties = nullptr;
    VerdictBar* m_verdicts = nullptr;
};
