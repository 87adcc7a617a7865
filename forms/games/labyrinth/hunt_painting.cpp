#include "forms/games/labyrinth/hunt_painting.h"

#include "forms/drawing/board_painting.h"
#include "forms/drawing/pointing_out.h"
#include "forms/games/labyrinth/labyrinth_painter.h"

namespace labyrinth
{
namespace
{
/// Each shade of a tile is a bitmap, so the light falls off in steps.
constexpr int kShades = 10;

void DrawLight(Canvas& canvas, const HuntGame& game, const Palette& palette, Point torch)
{
    const Labyrinth& map = game.GetDen().Map();
    const CellScale scale(map.GetSize());
    const Stone stone(map.GetSize(), palette);
    const double radius = game.Light() + 1.2;
    const double strength = game.IsCovered() ? 0.7 : 1.6;
    for (const Cell offset : Size{2 * kSight + 3, 2 * kSight + 3}.Cells())
    {
        const Cell cell{game.Player().At().x + offset.x - kSight - 1,
                        game.Player().At().y + offset.y - kSight - 1};
        const Point away = (scale.Centre(cell) - torch) * (1 / scale.Side());
        const int shade =
            std::min(kShades, wxRound(kShades * strength * (1 - std::hypot(away.x, away.y) / radius)));
        if (shade > 0 && map.GetSize().Contains(cell) && game.IsExplored(cell))
            DrawStone(canvas, scale, cell, map.IsFloor(cell), stone, static_cast<double>(shade) / kShades);
    }
    if (!game.IsCovered())
        canvas.Sprite("labyrinth/glow", torch, 3.5 * scale.Side());
}

/// Gold glints from afar, so the player always knows where to go, though not how.
void DrawThings(Canvas& canvas, const HuntGame& game)
{
    const Den& den = game.GetDen();
    const CellScale scale(den.Map().GetSize());
    const auto draw = [&](std::string_view art, Cell cell, double size = 1) {
        canvas.Sprite(art, scale.Centre(cell), scale.Side() * size);
    };
    const auto isKnown = [&](Cell cell) { return game.IsOver() || game.IsExplored(cell); };
    draw("labyrinth/start", den.Map().Start());
    DrawRing(canvas, scale.Centre(den.Map().Start()), scale.Side() * 0.42, {120, 220, 255});
    for (const Cell bones : den.Bones())
        if (isKnown(bones))
            draw("labyrinth/bones", bones, 0.9);
    if (isKnown(den.Lair()))
        draw("labyrinth/lair", den.Lair());
    for (const Cell treasure : game.Treasures())
        draw("labyrinth/treasure", treasure, 1.05);
    if (!game.HasKey())
        draw("labyrinth/key", den.Key(), 1.15);
    draw(game.IsVictory() ? "labyrinth/exit" : "labyrinth/exit_locked", den.Map().Exit());
    if (game.HasKey() && !game.IsOver())
        DrawRing(canvas, scale.Centre(den.Map().Exit()), scale.Side() * 0.62, HighlightColor());
}

void DrawHunter(Canvas& canvas, const HuntGame& game, const Scene& scene)
{
    const Hunter& dragon = game.GetDragon();
    const CellScale scale(game.GetDen().Map().GetSize());
    const Mood mood = dragon.GetMood();
    const double progress =
        game.IsOver() ? 1 : std::min(1.0, 1 - (dragon.TicksLeft() - scene.fraction) / dragon.StepTicks());
    const Point place = scale.Centre(dragon.From(), dragon.At(), progress);
    const Direction facing =
        game.GetStatus() == Status::Lost ? Toward(dragon.At(), game.Player().At()) : dragon.Heading();
    const wxColour& color = scene.palette[kDragonColor];
    if (dragon.IsAttacking() && !game.IsOver())
    {
        canvas.Sprite("labyrinth/dread", place, 3 * scale.Side());
        canvas.Sprite("labyrinth/flame", place + StepToward(facing) * (0.85 * scale.Side()),
                      scale.Side() * (mood == Mood::Roaring ? 0.5 : 0.8), {.degrees = DegreesOf(facing)});
    }
    if (mood == Mood::Asleep)
        canvas.Sprite("labyrinth/dragon_asleep", place, scale.Side() * 1.1, {color});
    else
        canvas.Sprite(progress > 0.25 && progress < 0.75 ? "labyrinth/dragon_0" : "labyrinth/dragon_1", place,
                      scale.Side() * kDragonSize, {color, DegreesOf(facing)});

    const std::map<Mood, wxString> thoughts{{Mood::Asleep, "z z"},
                                            {Mood::Stirring, "?"},
                                            {Mood::Following, "?"},
                                            {Mood::Sniffing, "..."},
                                            {Mood::Roaring, "!"}};
    if (thoughts.contains(mood) && !game.IsOver())
        canvas.Label(thoughts.at(mood), place + Point{0.55, -0.7} * scale.Side(),
                     std::max(scale.Side() * 0.36, 13 * canvas.Dip()),
                     mood == Mood::Asleep ? *wxWHITE : HighlightColor());
}

/// An arrow beside the player, which grows as the dragon nears, and is faint while it sleeps.
void DrawWarning(Canvas& canvas, const HuntGame& game, const Scene& scene, Point place, double side)
{
    const auto& [danger, way] = game.GetWarning();
    if (!way || game.SeesDragon())
        return;
    const bool beats = !scene.reducesMotion && game.GetHeart().Pulse() > 0.5;
    const int nearness = danger / 25;
    canvas.Sprite(
        "labyrinth/warning", place + StepToward(*way) * (side * (beats ? 1.05 : 0.95)),
        side * (0.5 + 0.13 * nearness),
        {.degrees = DegreesOf(*way), .opacity = game.GetDragon().GetMood() == Mood::Asleep ? 45 : 100});
}

void DrawLock(Canvas& canvas, const HuntGame& game, const CellScale& scale)
{
    const Point corner = scale.Centre(game.GetDen().Map().Exit()) - Point{0.7, 0.95} * scale.Side();
    canvas.NoPen();
    canvas.SetFill(*wxBLACK);
    canvas.Box(corner, corner + Point{1.4, 0.26} * scale.Side());
    canvas.SetFill(HighlightColor());
    canvas.Box(corner + Point{0.05, 0.05} * scale.Side(),
               corner + Point{0.05 + 0.013 * game.Unlocked(), 0.21} * scale.Side());
}
}

void DrawDen(Canvas& canvas, const Level& level, const Palette& palette)
{
    const CellScale scale(level.board.GetSize());
    const auto draw = [&](std::string_view art, const std::vector<Cell>& cells) {
        for (const Cell cell : cells)
            canvas.Sprite(art, scale.Centre(cell), scale.Side() * 1.1, {palette[kDragonColor]});
    };
    std::vector<Cell> lairs = level.board.Find(kLair);
    std::vector<Cell> keys = level.board.Find(kKey);
    std::vector<Cell> treasures = level.board.Find(kTreasure);
    try
    {
        const Den den(level);
        lairs = {den.Lair()};
        keys = {den.Key()};
        treasures = den.Treasures();
    }
    catch (const InputError&)  // what has been drawn is shown as it is
    {
    }
    draw("labyrinth/bones", level.board.Find(kBones));
    draw("labyrinth/treasure", treasures);
    draw("labyrinth/key", keys);
    draw("labyrinth/dragon_asleep", lairs);
}

void DrawLairCloseUp(Canvas& canvas, const Level& level, const Palette& palette)
{
    constexpr int longest = 7;
    const Den den(level);
    const Size whole = level.board.GetSize();
    const Size part{std::max(3, longest * whole.width / whole.LongerSide()),
                    std::max(3, longest * whole.height / whole.LongerSide())};
    const Cell corner{std::clamp((den.Lair().x + den.Key().x - part.width + 1) / 2, 0,
                                 std::max(0, whole.width - part.width)),
                      std::clamp((den.Lair().y + den.Key().y - part.height + 1) / 2, 0,
                                 std::max(0, whole.height - part.height))};
    const CellScale scale(part);
    for (const Cell place : part.Cells())
    {
        const Cell cell{corner.x + place.x, corner.y + place.y};
        DrawStone(canvas, scale, place, den.Map().IsFloor(cell), Stone(whole, palette));
        if (cell == den.Lair() || cell == den.Key())
            canvas.Sprite(cell == den.Key() ? "labyrinth/key" : "labyrinth/dragon_asleep",
                          scale.Centre(place), scale.Side(), {palette[kDragonColor]});
    }
}

void DrawExplored(Canvas& canvas, const HuntGame& game, const Palette& palette)
{
    const Labyrinth& map = game.GetDen().Map();
    const Stone stone(map.GetSize(), palette);
    canvas.NoPen();
    canvas.SetFill({13, 12, 24});
    canvas.Box({}, CellScale(map.GetSize()).Extent());
    for (const Cell cell : map.GetSize().Cells())
        if (game.IsExplored(cell) || map.GetSize().IsOnEdge(cell))
            DrawStone(canvas, CellScale(map.GetSize()), cell, map.IsFloor(cell), stone, 0);
}

void DrawHunt(Canvas& canvas, const HuntGame& game, const Scene& scene)
{
    const CellScale scale(game.GetDen().Map().GetSize());
    const Walker& player = game.Player();
    const Point place = PlaceOf(player, scale, scene);
    if (!game.IsOver())
        DrawLight(canvas, game, scene.palette, place);
    DrawThings(canvas, game);
    if (game.SeesDragon())
        DrawHunter(canvas, game, scene);
    if (game.GetStatus() == Status::Lost)
        return canvas.Sprite("labyrinth/ashes", place, scale.Side());
    if (game.IsCovered() && !game.IsOver())
        canvas.Sprite("labyrinth/hero_hidden", place, scale.Side(), {scene.palette[kCloakColor]});
    else
        DrawFigure(canvas, "labyrinth/hero", StrideOf(player), player.Facing(), place,
                   scale.Side() * kHeroSize, {scene.palette[kCloakColor]});
    if (game.IsOver())
        return;
    if (game.HasKey())
        canvas.Sprite("labyrinth/key", place + Point{-0.38, 0.2} * scale.Side(), scale.Side() * 0.55);
    if (game.Unlocked() > 0)
        DrawLock(canvas, game, scale);
    DrawWarning(canvas, game, scene, place, scale.Side());
    PointOutPlayer(canvas, scene, place, [&](Cell cell) { return game.GetDen().Map().IsFloor(cell); });
}
}
