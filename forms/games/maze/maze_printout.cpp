#include "forms/games/maze/maze_printout.h"

#include "forms/games/maze/maze_painter.h"
#include "forms/widgets/wx_text.h"
#include "games/core/game_code.h"
#include "games/core/support/text.h"
#include "games/maze/maze_type.h"

namespace maze
{
MazePrintout::MazePrintout(MazeBooklet booklet, AppContext& context)
    : PagedPrintout(booklet.title, context.PageSetup()), m_booklet(std::move(booklet))
{
}

int MazePrintout::PuzzlePages() const
{
    return (static_cast<int>(m_booklet.mazes.size()) + m_booklet.perPage - 1) / m_booklet.perPage;
}

int MazePrintout::Paginate(wxDC& /*dc*/, const wxRect& /*body*/)
{
    return PuzzlePages() * (m_booklet.hasSolutions ? 2 : 1);
}

void MazePrintout::DrawNameLine(wxDC& dc, const wxRect& body) const
{
    const wxString label = _("Name:") + " ";
    const int top = body.y + LineHeight() / 2;
    dc.DrawText(label, body.x, top);
    dc.SetPen(wxPen(*wxBLACK, std::max(1, LineHeight() / 30)));
    dc.DrawLine(body.x + dc.GetTextExtent(label).x, top + LineHeight(), body.x + body.width * 2 / 3,
                top + LineHeight());
}

void MazePrintout::DrawPage(wxDC& dc, const wxRect& whole, int page)
{
    if (page < PuzzlePages())
        DrawNameLine(dc, whole);
    const int nameRoom =
        LineHeight() * 5 / 2;  // on a page of solutions too, so that it lies exactly over its mazes
    const wxRect body(whole.x, whole.y + nameRoom, whole.width, whole.height - nameRoom);
    const int across = m_booklet.perPage >= 4 ? 2 : 1;
    const int columns = body.width > body.height ? m_booklet.perPage / across : across;
    const wxSize slot(body.width / columns, body.height / (m_booklet.perPage / columns));
    for (int place = 0; place < m_booklet.perPage; ++place)
    {
        const int index = page % PuzzlePages() * m_booklet.perPage + place;
        if (index < std::ssize(m_booklet.mazes))
            DrawOne(dc,
                    {body.GetTopLeft() + wxPoint(place % columns * slot.x, place / columns * slot.y), slot},
                    static_cast<std::size_t>(index), page >= PuzzlePages());
    }
}

void MazePrintout::DrawOne(wxDC& dc, wxRect area, std::size_t index, bool isSolution)
{
    const Choice& choice = m_booklet.mazes[index];
    const Level level = MakeSetup(MazeType(), choice, 0).levels.front();
    const Maze maze(level);
    const wxString caption =
        wxString::Format(isSolution ? _("Solution %zu    %s") : _("Maze %zu    %s"), index + 1,
                         ToWx(GameCode(MazeType(), choice).value_or(Printable(level.name, 30))));
    dc.SetFont(BodyFont());
    dc.SetTextForeground(*wxBLACK);
    dc.DrawText(caption, area.x + (area.width - dc.GetTextExtent(caption).x) / 2, area.y);
    area.y += LineHeight();
    area.height -= LineHeight();

    Sprites sprites;
    Canvas canvas(dc, FittingView(wxRect(area).Deflate(LineHeight() * 2 / 3), maze.GetSize()), sprites);
    if (isSolution)
        DrawRoute(canvas, maze, {240, 150, 150});
    DrawMaze(canvas, maze, *wxBLACK);
    canvas.Text("S", ToUnits(maze.Centre(maze.Start())), ToUnits(maze.Length(600)), *wxBLACK);
    for (const Cell goal : maze.Goals())
        canvas.Text("G", ToUnits(maze.Centre(goal)), ToUnits(maze.Length(600)), *wxBLACK);
}
}
