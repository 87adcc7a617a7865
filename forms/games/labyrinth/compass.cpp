// A blank plan of the labyrinth in a corner of the view: where the player is and where the exit lies, and no
// walls.
#include "forms/games/labyrinth/labyrinth_form.h"
#include "forms/games/labyrinth/labyrinth_painter.h"
#include "games/labyrinth/labyrinth.h"

namespace labyrinth
{
void DrawCompass(Canvas& canvas, const GameField& field, Cell playersCell, std::optional<Cell> key)
{
    const Scene scene = field.CurrentScene();
    const Size size = scene.game.CurrentLevel().board.GetSize();
    const CellScale scale(size);
    const Point visible = field.VisibleBottomRight() - field.VisibleTopLeft();
    if (visible.x >= scale.Extent().x && visible.y >= scale.Extent().y)
        return;

    // It is 100 device-independent pixels long, and so one to each user unit. It gives way to a player in its
    // corner.
    const double dip = canvas.Dip();
    const Point player = scale.Centre(playersCell);
    const Point fromCorner = player - field.VisibleTopLeft();
    const bool isInTheWay = std::max(fromCorner.x, fromCorner.y) < 120 * dip + 2 * scale.Side();
    const Point corner = isInTheWay ? field.VisibleBottomRight() - (scale.Extent() + Point{16, 16}) * dip
                                    : field.VisibleTopLeft() + Point{16, 16} * dip;
    canvas.SetPen({150, 145, 170}, dip);
    canvas.SetFill({34, 32, 48});
    canvas.Box(corner - Point{6, 6} * dip, corner + (scale.Extent() + Point{6, 6}) * dip, 4 * dip);
    canvas.Sprite("labyrinth/exit", corner + scale.Centre(ExitCell(size)) * dip, 16 * dip);
    if (key)
        canvas.Sprite("labyrinth/key", corner + scale.Centre(*key) * dip, 20 * dip);
    canvas.SetPen(*wxWHITE, 2 * dip);
    canvas.SetFill(scene.palette[kCloakColor]);
    canvas.Circle(corner + player * dip, 5 * dip);
}
}
