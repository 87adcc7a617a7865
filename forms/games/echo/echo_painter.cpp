#include "forms/games/echo/echo_painter.h"

#include "forms/drawing/board_painting.h"
#include "forms/drawing/pointing_out.h"
#include "games/echo/echo_game.h"

namespace echo
{
namespace
{
constexpr double kSlideTicks = 6;

constexpr double kSunkSize = 0.9;

/// A plate and its door share a colour and a letter.
wxColour LetterColor(std::size_t letter)
{
    return std::array<wxColour, 3>{{{255, 196, 61}, {255, 128, 171}, {110, 214, 255}}}.at(letter);
}

void DrawLettered(Canvas& canvas, const CellScale& scale, Cell cell, std::size_t letter, std::string_view art)
{
    canvas.Sprite(art, scale.Centre(cell), scale.Side(), {LetterColor(letter)});
    canvas.Text(wxString(kDoors[letter]), scale.Centre(cell), scale.Side() * 0.32,
                art == "echo/door_open" ? LetterColor(letter) : wxColour(30, 34, 52));
}

/// With no game, as in the editor, every plate is up and every door shut.
void DrawMechanisms(Canvas& canvas, const Grid<char>& board, const EchoGame* game)
{
    const CellScale scale(board.GetSize());
    for (const Cell cell : board.Cells())
    {
        const bool isOccupied = game != nullptr && Room::IsOccupied(game->Now(), cell);
        if (const std::size_t plate = kPlates.find(board[cell]); plate != std::string_view::npos)
            DrawLettered(canvas, scale, cell, plate, isOccupied ? "echo/plate_pressed" : "echo/plate");
        else if (const std::size_t door = kDoors.find(board[cell]); door != std::string_view::npos)
            DrawLettered(canvas, scale, cell, door,
                         isOccupied || (game != nullptr && game->GetRoom().IsOpen(game->Now(), door))
                             ? "echo/door_open"
                             : "echo/door");
    }
}

/// Dots along the ways that the echoes would go if the player stood still.
void DrawIntents(Canvas& canvas, const CellScale& scale, const EchoGame& game, const Palette& palette)
{
    canvas.NoPen();
    Moment moment = game.Now();
    const auto hasMoreToDo = [&](const Moves& echo) { return echo.size() > moment.attempt.size(); };
    while (std::ranges::any_of(moment.echoes, hasMoreToDo))
    {
        std::optional<Moment> after = game.GetRoom().After(moment, Move::Wait);
        if (!after)
            return;
        Moment& next = *after;
        for (std::size_t echo = 0; echo < moment.echoes.size(); ++echo)
        {
            canvas.SetFill(Translucent(ColorOfEcho(echo, palette), 80));
            for (const double along :
                 {0.33, 0.67})  // each echo's lie a little aside, as ways are often shared
                if (next.bodies[echo].cell != moment.bodies[echo].cell)
                    canvas.Circle(scale.Centre(moment.bodies[echo].cell, next.bodies[echo].cell, along) +
                                      Point{0.08, 0.08} * (scale.Side() * static_cast<double>(echo)),
                                  scale.Side() * 0.045);
        }
        moment = std::move(next);
    }
}

/// Corners round the cell that each echo enters next, a sign on one that waits, and a cross before one that
/// is blocked.
void DrawNextSteps(Canvas& canvas, const CellScale& scale, const EchoGame& game, const Palette& palette)
{
    const Moment& now = game.Now();
    const std::vector<Cell> next = game.GetRoom().NextPlaces(now);
    for (std::size_t echo = 0; echo < next.size(); ++echo)
    {
        if (now.attempt.size() >= now.echoes[echo].size())
            continue;
        const Move move = now.echoes[echo][now.attempt.size()];
        const Cell cell = now.bodies[echo].cell;
        const wxColour color = ColorOfEcho(echo, palette);
        if (move == Move::Wait)
            canvas.Sprite("echo/wait", scale.Centre(cell) + Point{0.34, -0.34} * scale.Side(),
                          scale.Side() * 0.36, {*wxWHITE});
        else if (next[echo] == cell)
            canvas.Sprite("echo/blocked", scale.Centre(cell, cell + static_cast<Direction>(move), 0.5),
                          scale.Side() * 0.34);
        else
        {
            canvas.Sprite("echo/next", scale.Centre(next[echo]), scale.Side(), {color});
            canvas.Sprite("echo/step", scale.Centre(cell, next[echo], 0.55), scale.Side() * 0.34,
                          {color, DegreesOf(static_cast<Direction>(move))});
        }
    }
}

void DrawMovers(Canvas& canvas, const CellScale& scale, const Scene& scene)
{
    const auto& game = scene.game.As<EchoGame>();
    const Moment& now = game.Now();
    const Moment& before = game.Before();
    const double slide =
        game.IsOver()
            ? 1
            : std::min(1.0, (static_cast<double>(game.TicksSinceChange()) + scene.fraction) / kSlideTicks);

    for (std::size_t crate = 0; crate < now.crates.size(); ++crate)
    {
        const Cell from =
            before.crates.size() == now.crates.size() ? before.crates[crate] : now.crates[crate];
        canvas.Sprite("echo/crate", scale.Centre(from, now.crates[crate], slide), scale.Side());
    }
    for (std::size_t anvil = 0; anvil < now.anvils.size(); ++anvil)
        canvas.Sprite("echo/anvil", scale.Centre(before.anvils[anvil], now.anvils[anvil], slide),
                      scale.Side());
    for (std::size_t body = 0; body < now.bodies.size(); ++body)
    {
        const bool isPlayer = body == now.echoes.size();
        const Cell from = before.bodies[std::min(body, before.bodies.size() - 1)].cell;
        // At the start they all share a cell, and the echoes then peep out from behind the player.
        const auto inFront =
            std::count_if(now.bodies.begin() + static_cast<std::ptrdiff_t>(body) + 1, now.bodies.end(),
                          [&](const Body& other) { return other.cell == now.bodies[body].cell; });
        const Point aside{inFront == 0       ? 0
                          : inFront % 2 == 1 ? -0.27
                                             : 0.27,
                          -0.07 * static_cast<double>(inFront)};
        const Point place = scale.Centre(from, now.bodies[body].cell, slide) + aside * scale.Side();
        DrawFigure(canvas, isPlayer ? "echo/robot" : "echo/ghost", "", now.bodies[body].facing, place,
                   scale.Side(), {isPlayer ? scene.palette[kRobotColor] : ColorOfEcho(body, scene.palette)});
        if (!isPlayer)
            canvas.Sprite(MarkOfEcho(body),
                          place + Point{0.36 - 0.22 * static_cast<double>(body), 0.36} * scale.Side(),
                          scale.Side() * 0.27, {ColorOfEcho(body, scene.palette)});
        else
            PointOutPlayer(canvas, scene, place,
                           [&](Cell cell) { return !game.GetRoom().Board().Holds(cell, '.'); });
    }
}
}

wxColour ColorOfEcho(std::size_t echo, const Palette& palette)
{
    return std::array<wxColour, 5>{
        {palette[kEchoColor], {200, 160, 255}, {190, 245, 110}, {245, 245, 250}, {255, 235, 150}}}
        .at(echo);
}

std::string MarkOfEcho(std::size_t echo)
{
    return "echo/mark_" + std::to_string(echo);
}

void EchoPainter::DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    for (const Cell cell : level.board.Cells())
    {
        const char symbol = level.board[cell];
        DrawTile(canvas, scale, cell, palette[symbol == '#' ? kWallColor : kFloorColor],
                 symbol == '#' ? "echo/wall" : "echo/floor");
        if (symbol == 'X' || symbol == '~')
            canvas.Sprite(symbol == 'X' ? "echo/exit" : "echo/crack", scale.Centre(cell), scale.Side());
        else if (const std::size_t way = kArrows.find(symbol); way != std::string_view::npos)
            canvas.Sprite("echo/arrow", scale.Centre(cell), scale.Side(),
                          {.degrees = DegreesOf(kDirections.at(way))});
        else if (symbol == '@')
        {
            canvas.SetPen(Translucent(palette[kEchoColor], 60), scale.Side() * 0.05);
            canvas.SetFill(Translucent(palette[kEchoColor], 15));
            canvas.Circle(scale.Centre(cell), scale.Side() * 0.42);
        }
    }
}

void EchoPainter::DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    DrawMechanisms(canvas, level.board, nullptr);
    for (const Cell cell : level.board.Find('O'))
        canvas.Sprite("echo/crate", scale.Centre(cell), scale.Side());
    for (const Cell cell : level.board.Find(kAnvil))
        canvas.Sprite("echo/anvil", scale.Centre(cell), scale.Side());
    for (const Cell cell : level.board.Find('@'))
        canvas.Sprite("echo/robot_down", scale.Centre(cell), scale.Side(), {palette[kRobotColor]});
}

void EchoPainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.game.As<EchoGame>();
    const CellScale scale(game.GetRoom().Board().GetSize());
    DrawMechanisms(canvas, game.GetRoom().Board(), &game);
    for (const Cell cell : game.Now().pits)
        canvas.Sprite("echo/pit", scale.Centre(cell), scale.Side());
    for (const Cell cell : game.Now().filled)
    {
        canvas.Sprite("echo/pit", scale.Centre(cell), scale.Side());
        canvas.Sprite("echo/crate", scale.Centre(cell), scale.Side() * kSunkSize, {.opacity = 55});
    }
    DrawIntents(canvas, scale, game, scene.palette);
    DrawMovers(canvas, scale, scene);
    if (!game.IsOver())
        DrawNextSteps(canvas, scale, game, scene.palette);
}
}
