// The Maze's form. Its menus are fixed, so its other commands are buttons beside the field.
#pragma once

#include "forms/common/game_form.h"
#include "forms/maze/maze_drag.h"

class MazeOverview;
class Readout;
class SwitchButton;

class MazeForm : public GameForm
{
public:
    explicit MazeForm(AppContext& context);

private:
    wxString Goal() const override;
    wxString Controls() const override;
    wxString Ending() const override;
    wxString Counts() const override;
    wxString PlayAgainHint() const override;
    wxMenuBar* NewMenuBar() override;
    void PlayAgain() override;
    void DrawPieces(Canvas& canvas) const override;

    void OnLoaded() override;
    void OnChanged() override;
    void OnGameOver() override;
    void OnNew(wxCommandEvent& event);
    void OnPrintMazes(wxCommandEvent& event);
    void OnGhost(wxCommandEvent& event);

    wxWindow* NewButtonPanel();
    void LoadBest();

    MazeDrag m_drag;
    Readout* m_time = nullptr;
    SwitchButton* m_showGhost = nullptr;
    MazeOverview* m_overview = nullptr;
    std::optional<ScoreRow> m_best;
    std::vector<FinePoint> m_ghost;  ///< Where the best run's circle was at each tick.
};

const FormType& MazeFormType();
