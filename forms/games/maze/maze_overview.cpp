#include "forms/games/maze/maze_overview.h"

#include "forms/games/maze/maze_painter.h"
#include "forms/games/maze/part_painting.h"
#include "forms/widgets/accessibility.h"
#include "games/maze/maze_game.h"

#include <wx/translation.h>

namespace maze
{
MazeOverview::MazeOverview(wxWindow* parent, const FieldPanel& field, const Controller& controller,
                           const Palette& palette)
    : FieldPanel(parent), m_field(field), m_controller(controller), m_palette(palette)
{
    SetName("overview");
    SetSpokenName(*this, _("The whole maze"), Role::Picture);
    SetMinSize(FromDIP(wxSize(180, 180)));
    SetMargin(10);
    Hide();
}

void MazeOverview::ShowView()
{
    const Point visible = m_field.VisibleBottomRight() - m_field.VisibleTopLeft();
    const Point extent = CellScale(Cells()).Extent();
    if (Show(visible.x < extent.x || visible.y < extent.y))
        GetParent()->Layout();
    if (IsShown())
        RedrawPieces();
}

void MazeOverview::SetVeiled(bool isVeiled)
{
    if (std::exchange(m_isVeiled, isVeiled) != isVeiled)
        RedrawAll();
}

Size MazeOverview::Cells() const
{
    return m_controller.GetStage() != Stage::Empty ? m_controller.GetGame().As<MazeGame>().GetMaze().GetSize()
                                                   : Size{1, 1};
}

void MazeOverview::DrawBackdrop(Canvas& canvas) const
{
    if (m_isVeiled)
        return DrawFloor(canvas, m_controller.GetGame().As<MazeGame>().GetMaze(), m_palette);
    MazePainter().DrawGround(canvas, m_controller.GetGame().CurrentLevel(), m_palette);
}

void MazeOverview::DrawPieces(Canvas& canvas) const
{
    const auto& game = m_controller.GetGame().As<MazeGame>();
    if (!m_isVeiled)
    {
        DrawMovers(canvas, game.GetMaze(), game.GetMovers(), game.Ticks());
        DrawLoot(canvas, game.GetMaze(), game.GetLoot(), game.Taken(), 13 * Dip());
    }
    canvas.SetPen(DangerColor(), 2 * Dip());
    canvas.SetFill(wxTransparentColour);
    canvas.Box(m_field.VisibleTopLeft(), m_field.VisibleBottomRight());
    canvas.SetPen(m_palette[kBorderColor], Dip());
    canvas.SetFill(m_palette[kCenterColor]);
    canvas.Circle(::ToUnits(game.Circle().centre), 4 * Dip());
}
}
