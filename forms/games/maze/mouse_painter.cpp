#include "forms/games/maze/mouse_painter.h"

#include "forms/drawing/board_painting.h"
#include "forms/games/maze/maze_painter.h"
#include "games/maze/mouse/mouse_game.h"
#include "games/maze/mouse/mouse_type.h"

#include <numbers>

namespace maze
{
namespace
{
/// In device-independent pixels. Smaller letters cannot be read, and would only slow the frame.
constexpr double kSmallestLetters = 6;
constexpr std::size_t kLettersInRow = 5;

void DrawSketchedText(Canvas& canvas, std::string_view text, Point centre, double side, const wxColour& color)
{
    const double height = side * (text.size() <= 3 ? 0.42 : 0.29);
    if (text.empty() || height < kSmallestLetters * canvas.Dip())
        return;
    if (text.size() <= kLettersInRow)
        return canvas.Text(wxString::FromAscii(text.data(), text.size()), centre, height, color);
    for (const auto& [row, shift] :
         {std::pair(text.substr(0, kLettersInRow), -0.5), {text.substr(kLettersInRow), 0.5}})
        canvas.Text(wxString::FromAscii(row.data(), row.size()), centre + Point{0, shift * height}, height,
                    color);
}

void DrawSketch(Canvas& canvas, const Sketch& sketch, const Maze& maze)
{
    const CellScale scale(maze.GetSize());
    const Point half = Point{0.42, 0.42} * scale.Side();  // the real walls stay in view
    canvas.NoPen();
    for (const Cell cell : sketch.Cells())
    {
        bool isLight = false;
        if (const auto& color = sketch[cell].color)
        {
            const wxColour fill((*color)[0], (*color)[1], (*color)[2]);
            isLight = fill.GetLuminance() > 0.5;
            canvas.SetFill(fill);
            canvas.Box(scale.Centre(cell) - half, scale.Centre(cell) + half);
        }
        DrawSketchedText(canvas, sketch[cell].text.data(), scale.Centre(cell), scale.Side(),
                         isLight ? *wxBLACK : wxColour(215, 222, 235));
    }
    for (const Cell cell : sketch.Cells())
        for (const Direction side : kDirections)
        {
            const bool isNeighbours =
                (side == Direction::Right || side == Direction::Down) && sketch.Contains(cell + side);
            if (isNeighbours || !sketch[cell].walls.at(static_cast<std::size_t>(side)))
                continue;
            // A mark where there is no wall is a mistake of the program's, so it stands out.
            canvas.SetPen(maze.HasWall(cell, side) ? wxColour(245, 240, 225) : DangerColor(),
                          ToUnits(maze.WallWidth()));
            const auto [from, to] = maze.Side(cell, side);
            canvas.Line(ToUnits(from), ToUnits(to));
        }
}

void DrawMouse(Canvas& canvas, const MouseGame& game, double fraction)
{
    const CellScale scale(game.GetMaze().GetSize());
    const auto placeOf = [&](Pose pose) {
        return Point{pose.east * scale.Side() / 2, scale.Extent().y - pose.north * scale.Side() / 2};
    };
    const Point centre = Between(placeOf(game.Before()), placeOf(game.Now()), fraction);
    const double turn = std::remainder(game.Now().heading - game.Before().heading, Pose::kHeadings);
    const double angle = (game.Before().heading + turn * fraction) * std::numbers::pi / 4;
    // In cells, to the mouse's right and ahead of it.
    const auto at = [&](double right, double ahead) {
        return centre + Point{right * std::cos(angle) + ahead * std::sin(angle),
                              right * std::sin(angle) - ahead * std::cos(angle)} *
                            scale.Side();
    };
    const wxColour fur = game.HasCrashed() ? DangerColor() : wxColour(255, 170, 50);
    const wxColour pink(255, 205, 190);
    canvas.SetPen(pink, scale.Side() * 0.05);
    canvas.Lines(std::array{at(0, -0.25), at(0.07, -0.38), at(-0.03, -0.5)});
    canvas.SetPen(fur, canvas.Pixel());
    canvas.SetFill(fur);
    canvas.Polygon(std::array{at(-0.21, 0), at(0, 0.42), at(0.21, 0)});
    canvas.Circle(at(0, -0.07), scale.Side() * 0.23);
    canvas.NoPen();
    for (const double side : {-1.0, 1.0})
    {
        canvas.SetFill(pink);
        canvas.Circle(at(side * 0.19, 0.1), scale.Side() * 0.1);
        canvas.SetFill(*wxBLACK);
        canvas.Circle(at(side * 0.055, 0.24), scale.Side() * 0.03);
    }
}
}

Size MousePainter::CellsOf(const Level& level) const
{
    return MouseType().CellsOf(level);
}

/// It is dark, as the colours of mms programs are chosen for that.
void MousePainter::DrawGround(Canvas& canvas, const Level& level, const Palette& /*palette*/) const
{
    const Maze maze(level);
    const CellScale scale(maze.GetSize());
    canvas.NoPen();
    canvas.SetFill({34, 40, 54});
    canvas.Box({}, scale.Extent());
    canvas.SetFill({36, 66, 118});
    canvas.Box(scale.Corner({0, maze.GetSize().height - 1}), scale.Corner({1, maze.GetSize().height}));
    const std::vector<Cell> goal = MiddleCells(maze.GetSize());
    canvas.SetFill({32, 110, 72});
    canvas.Box(scale.Corner(goal.front()), scale.Corner(goal.back() + Direction::Right + Direction::Down));
    DrawMaze(canvas, maze, {104, 118, 150});
}

void MousePainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.game.As<MouseGame>();
    if (scene.sketch != nullptr)
        DrawSketch(canvas, *scene.sketch, game.GetMaze());
    DrawMouse(canvas, game, game.IsOver() ? 1 : std::min(1.0, scene.fraction));
}
}
