// The Maze's form. Its menu bar is fixed, so its other commands are in the menu of a More button.
#pragma once

#include "forms/game_form/game_form.h"
#include "forms/games/maze/maze_drag.h"
#include "forms/games/maze/maze_overview.h"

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
    std::vector<Figure> Figures() const override;
    wxString PlayHint() const override;
    wxMenuBar* NewMenuBar() override;
    void ShowNewGame() override;
    void ShowGame() override;

    void OnMore(wxCommandEvent& event);
    void OnPrintMazes(wxCommandEvent& event);
    void OnGhost(wxCommandEvent& event);

    void FillMoreMenu();
    void LoadGhost();
    void DrawGhost(Canvas& canvas) const;

    MazeDrag m_drag;
    MazeOverview* m_overview;
    wxMenu m_more;
    std::optional<Replay> m_rival;   ///< The best run on this course, since the form came to it.
    std::vector<FinePoint> m_ghost;  ///< Where the ghost's circle is at each tick.
};

const FormType& MazeFormType();
Reaction React(const Event& event, const Scene& scene);
}
