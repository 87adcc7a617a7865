// The Maze's form. Its menus are fixed, so its other commands are buttons beside the field.
#pragma once

#include "forms/game_form/game_form.h"
#include "forms/games/maze/maze_drag.h"
#include "forms/games/maze/maze_overview.h"
#include "forms/widgets/readout.h"
#include "forms/widgets/switch_button.h"

namespace maze
{
class MazeForm : public GameForm
{
public:
    explicit MazeForm(AppContext& context);

private:
    wxString Goal() const override;
    wxString Controls() const override;
    wxString Ending() const override;
    wxString Counts() const override;
    std::vector<Figure> Figures() const override;
    wxString PlayHint() const override;
    wxString PlayAgainHint() const override;
    wxMenuBar* NewMenuBar() override;
    void ShowNewGame() override;
    void ShowGame() override;
    void ShowResult(ResultBox box) override;

    void OnNew(wxCommandEvent& event);
    void OnPrintMazes(wxCommandEvent& event);
    void OnGhost(wxCommandEvent& event);

    wxWindow* NewButtonPanel();
    void LoadGhost();
    void DrawGhost(Canvas& canvas) const;

    MazeDrag m_drag;
    Readout* m_time = nullptr;
    SwitchButton* m_showGhost = nullptr;
    MazeOverview* m_overview = nullptr;
    std::vector<FinePoint> m_ghost;  ///< Where the best run's circle was at each tick.
};

const FormType& MazeFormType();
Reaction React(const Event& event, const Scene& scene);
}
