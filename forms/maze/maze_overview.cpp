#include "forms/maze/maze_overview.h"

#include "forms/maze/maze_painter.h"
#include "games/maze/maze_game.h"

namespace
{
const MazeGame& GameIn(const Session& session)
{
    return dynamic_cast<const MazeGame&>(session.GetGame());
}
}

MazeOverview::MazeOverview(wxWindow* parent, Sprites& sprites, const FieldPanel& field,
                           const Session& session, const Palette& palette)
    : FieldPanel(parent, sprites, *this), m_field(field), m_session(session), m_palette(palette)
{
    SetName("overview");
    SetMinSize(FromDIP(wxSize(120, 120)));
    SetMargin(3);
    Hide();
}

void MazeOverview::Follow()
{
    const Point visible = m_field.VisibleBottomRight() - m_field.VisibleTopLeft();
    const Point extent = CellScale(FieldCells()).Extent();
    if (Show(visible.x < extent.x || visible.y < extent.y))
        GetParent()->Layout();
    if (IsShown())
        RedrawPieces();
}

Size MazeOverview::FieldCells() const
{
    return m_session.IsLoaded() ? GameIn(m_session).GetMaze().GetSize() : Size{1, 1};
}

void MazeOverview::DrawBackdrop(Canvas& canvas) const
{
    MazePainter().DrawGround(canvas, m_session.GetGame().CurrentLevel(), m_palette);
}

void MazeOverview::DrawPieces(Canvas& canvas) const
{
    canvas.SetPen({224, 36, 48}, 2 * Dip());
    canvas.SetFill(wxTransparentColour);
    canvas.Box(m_field.VisibleTopLeft(), m_field.VisibleBottomRight());
    canvas.SetPen(m_palette["border"], Dip());
    canvas.SetFill(m_palette["center"]);
    canvas.Circle(::ToUnits(GameIn(m_session).Circle().centre), 4 * Dip());
}
