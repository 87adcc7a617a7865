// Mazes to solve with a pencil.
#pragma once

#include "forms/drawing/printing.h"
#include "games/core/choice.h"

namespace maze
{
struct MazeBooklet
{
    std::vector<Choice> mazes;  ///< Each but the player's own has a seed, so that it has a code.
    int perPage = 1;            ///< 1, 2, 4 or 6.
    bool hasSolutions = false;  ///< On pages of their own, after the mazes.
    wxString title;
};

class MazePrintout : public PagedPrintout
{
public:
    MazePrintout(MazeBooklet booklet, AppContext& context);

private:
    int Paginate(wxDC& dc, const wxRect& body) override;
    void DrawPage(wxDC& dc, const wxRect& whole, int page) override;

    int PuzzlePages() const;
    void DrawNameLine(wxDC& dc, const wxRect& body) const;
    void DrawOne(wxDC& dc, wxRect area, std::size_t index, bool isSolution);

    MazeBooklet m_booklet;
};
}
