// The dialog that chooses mazes for paper.
#pragma once

#include "forms/games/maze/maze_printout.h"

#include <wx/dialog.h>

class wxCheckBox;
class wxChoice;
class wxSpinCtrl;
class wxTextCtrl;

namespace maze
{
class PrintMazesDialog : public wxDialog
{
public:
    PrintMazesDialog(wxWindow* parent, AppContext& context);

private:
    void OnPrint(wxCommandEvent& event);

    MazeBooklet Booklet() const;

    AppContext& m_context;
    std::vector<Level> m_own;
    Seed m_firstSeed =
        FreshSeed();  ///< Fixed while the dialog is open, so that the print is what the preview showed.
    wxChoice* m_source = nullptr;
    wxSpinCtrl* m_count = nullptr;
    wxChoice* m_perPage = nullptr;
    wxTextCtrl* m_title = nullptr;
    wxCheckBox* m_solutions = nullptr;
};
}
