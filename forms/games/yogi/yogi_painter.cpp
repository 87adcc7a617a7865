#include "forms/games/yogi/yogi_painter.h"

#include "forms/drawing/board_painting.h"
#include "forms/drawing/pointing_out.h"
#include "forms/games/yogi/lookout_painting.h"
#include "forms/widgets/wx_text.h"
#include "games/yogi/yogi_game.h"

namespace yogi
{
namespace
{
/// In the order of kLandscapes. Each holds until the player picks a colour for the grass.
constexpr std::array<std::string_view, 4> kGrounds{kGrassColor.defaultColor, "#B5B863", "#CFE0EC", "#D9BE94"};

/// Yogi is caught when his middle is inside this square.
void DrawReach(Canvas& canvas, const CellScale& scale, Point ranger, const wxColour& color,
               const wxColour& fill)
{
    const Point half = Point{1.5, 1.5} * scale.Side();
    canvas.SetPen(Translucent(Mixed(color, *wxBLACK, 0.2), 95), scale.Side() * 0.07);
    canvas.SetFill(fill);
    const auto inPark = [&](Point point) {
        return Point{std::clamp(point.x, 0.0, scale.Extent().x), std::clamp(point.y, 0.0, scale.Extent().y)};
    };
    canvas.Box(inPark(ranger - half), inPark(ranger + half), scale.Side() * 0.3);
}

double ProgressOf(const Shuttle& shuttle, const Scene& scene)
{
    return StepProgress(scene, shuttle.pace * scene.game.As<YogiGame>().Yogi().StepTicks());
}

Point PlaceOf(const Shuttle& shuttle, const CellScale& scale, const Scene& scene)
{
    const std::int64_t moves = scene.game.As<YogiGame>().Time() / shuttle.pace;
    return PlaceAmong(scale, shuttle.AfterMoves(moves - 1), shuttle.AfterMoves(moves),
                      shuttle.AfterMoves(moves + 1), ProgressOf(shuttle, scene));
}

void DrawReaches(Canvas& canvas, const CellScale& scale, const Scene& scene)
{
    const auto& game = scene.game.As<YogiGame>();
    const wxColour& color = scene.palette[kReachColor];
    const wxColour watched = Translucent(Mixed(color, *wxWHITE, 0.15), 36);
    for (const Shuttle& ranger : game.GetPark().Rangers())
        DrawReach(canvas, scale, PlaceOf(ranger, scale, scene), color, watched);
    const std::array<wxColour, 3> byNap{Translucent({40, 40, 90}, 12), Translucent({255, 130, 0}, 45),
                                        Translucent(color, 50)};
    for (const Cell napper : game.GetPark().Nappers())
        DrawReach(canvas, scale, scale.Centre(napper),
                  NapAt(game.Time()) == Nap::Asleep ? wxColour(150, 150, 185) : color,
                  byNap.at(static_cast<std::size_t>(NapAt(game.Time()))));
}

void DrawRangers(Canvas& canvas, const CellScale& scale, const Scene& scene)
{
    const auto& game = scene.game.As<YogiGame>();
    for (const Shuttle& ranger : game.GetPark().Rangers())
    {
        const double progress = ProgressOf(ranger, scene);
        const std::int64_t from = game.Time() / ranger.pace - (progress < 0.5 ? 1 : 0);
        const Direction facing = ranger.length == 0
                                     ? Direction::Down
                                     : Toward(ranger.AfterMoves(from), ranger.AfterMoves(from + 1));
        DrawFigure(canvas, ranger.pace == kRunnersPace ? "yogi/runner" : "yogi/ranger",
                   progress > 0.25 && progress < 0.75 ? "_0" : "_1", facing, PlaceOf(ranger, scale, scene),
                   scale.Side() * kFigureSize, {scene.palette[kRangerColor]});
    }
    const Nap nap = NapAt(game.Time());
    for (const Cell napper : game.GetPark().Nappers())
    {
        canvas.Sprite(std::array{"yogi/napper_asleep", "yogi/napper_stirring", "yogi/napper_awake"}.at(
                          static_cast<std::size_t>(nap)),
                      scale.Centre(napper), scale.Side() * kFigureSize);
        if (nap == Nap::Asleep)
            canvas.Sprite("yogi/snore", scale.Centre(napper) + Point{0.45, -0.5} * scale.Side(),
                          scale.Side() * 0.55);
    }
}

/// On a raft, he goes where it goes.
Point PlaceOfYogi(const CellScale& scale, const Scene& scene)
{
    const auto& game = scene.game.As<YogiGame>();
    const Point place = ::PlaceOf(game.Yogi(), scale, scene);
    const Shuttle* raft = game.GetPark().RaftOn(game.Yogi().At());
    return raft == nullptr ? place : place + PlaceOf(*raft, scale, scene) - scale.Centre(game.Yogi().At());
}

std::string_view FixtureOf(char symbol)
{
    switch (symbol)
    {
    case 'E': return "yogi/entrance";
    case kLookout: return "yogi/post";
    case kTower: return "yogi/tower";
    case kTwigs: return "yogi/twigs";
    default: return {};
    }
}

/// The art of a piece that is not part of the ground, as the editor shows it.
std::string_view MarkerOf(char symbol)
{
    switch (symbol)
    {
    case 'B': return "yogi/basket";
    case 'E': return "yogi/bear_down_0";
    case kWalkers[0]: return "yogi/ranger_right_0";
    case kWalkers[1]: return "yogi/ranger_down_0";
    case kRunners[0]: return "yogi/runner_right_0";
    case kRunners[1]: return "yogi/runner_down_0";
    case kLookout: return "yogi/lookout_down_0";
    case kScouts[0]: return "yogi/lookout_right_1";
    case kScouts[1]: return "yogi/lookout_up_1";
    case kBush: return "yogi/bush";
    case kNapper: return "yogi/napper_asleep";
    case kRafts[0]:
    case kRafts[1]: return "yogi/raft";
    default: return {};
    }
}
}

void YogiPainter::DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    const std::size_t landscape = LandscapeOf(level).value_or(0);
    const std::string art =
        landscape == 0 ? "yogi/" : "yogi/" + std::string(kLandscapes.at(landscape).English()) + "_";
    DrawCheckerboard(canvas, level.board.GetSize(), palette.ChosenOr(kGrassColor, kGrounds.at(landscape)));
    for (const Cell cell : level.board.Cells())
        if (IsWet(level.board[cell]))
            DrawTile(canvas, scale, cell, {70, 150, 215},
                     Scatter(cell, 2) == 0 ? "yogi/water_0" : "yogi/water_1");
    for (const Cell cell : level.board.Cells())
    {
        if (level.board[cell] == 'T')
            DrawOneOf(canvas, scale, cell, art + "tree", 3, 1.08);
        else if (level.board[cell] == 'M')
            DrawOneOf(canvas, scale, cell, art + "mountain", 2, 1.08);
        else if (!FixtureOf(level.board[cell]).empty())
            canvas.Sprite(FixtureOf(level.board[cell]), scale.Centre(cell), scale.Side() * kFigureSize);
        else if (!IsWet(level.board[cell]) && Scatter(cell, 6) == 0)
            DrawOneOf(canvas, scale, cell, art + "tuft", 3, 0.8);
    }
}

void YogiPainter::DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    for (const Cell cell : level.board.Cells())
        if (const char symbol = level.board[cell]; !MarkerOf(symbol).empty())
            canvas.Sprite(
                MarkerOf(symbol), scale.Centre(cell), scale.Side(),
                {palette[symbol == 'E' ? kScarfColor : kRangerColor], symbol == kRafts[1] ? 90 : 0});
}

/// A rope marks each raft's lane, which is the only water that Yogi can fall into.
void YogiPainter::DrawBackdrop(Canvas& canvas, const Scene& scene) const
{
    Painter::DrawBackdrop(canvas, scene);
    const Park& park = scene.game.As<YogiGame>().GetPark();
    const CellScale scale(park.GetSize());
    for (const Shuttle& raft : park.Rafts())
    {
        const Point overhang = StepToward(raft.along) * (scale.Side() / 2);
        const std::array ends{scale.Centre(raft.first) - overhang, scale.Centre(raft.Last()) + overhang};
        canvas.SetPen({240, 222, 170}, scale.Side() * 0.07);
        canvas.Lines(ends);
        canvas.SetPen({42, 26, 20}, scale.Side() * 0.04);
        canvas.SetFill({150, 100, 50});
        for (const Point stake : ends)
            canvas.Circle(stake, scale.Side() * 0.13);
    }
}

void YogiPainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.game.As<YogiGame>();
    const Park& park = game.GetPark();
    const CellScale scale(park.GetSize());
    for (const Shuttle& raft : park.Rafts())
        canvas.Sprite("yogi/raft", PlaceOf(raft, scale, scene), scale.Side(),
                      {.degrees = DegreesOf(raft.along)});
    DrawCones(canvas, scene);
    DrawReaches(canvas, scale, scene);
    for (const Cell bush :
         game.CurrentLevel().board.Find(kBush))  // over the squares, as it is safe within them
        canvas.Sprite("yogi/bush", scale.Centre(bush), scale.Side() * kFigureSize);
    for (const Cell basket : game.Baskets())
    {
        canvas.SetPen({42, 26, 20}, canvas.Dip());  // on a white cloth, which shows on any ground
        canvas.SetFill(*wxWHITE);
        canvas.Circle(scale.Centre(basket), scale.Side() * 0.5);
        canvas.Sprite("yogi/basket", scale.Centre(basket), scale.Side() * 0.86);
    }
    if (!game.GetWatch().IsEmpty())  // over the cones, for the same reason
        canvas.Sprite("yogi/entrance", scale.Centre(park.Entrance()), scale.Side() * kFigureSize);
    DrawRangers(canvas, scale, scene);

    const Walker& yogi = game.Yogi();
    const Point place = PlaceOfYogi(scale, scene);
    const bool isDazed = game.CaughtAt() && !game.IsOver();
    if (yogi.At() == park.Entrance() && !scene.isWaiting)  // he is as brown as its posts
        DrawRing(canvas, place, scale.Side() * 0.6);
    DrawFigure(canvas, "yogi/bear", StrideOf(yogi), yogi.Facing(),
               place - Point{0, game.IsHidden() ? 0.15 * scale.Side() : 0}, scale.Side() * kFigureSize,
               {.tint = scene.palette[kScarfColor], .opacity = isDazed ? 55 : 100});
    if (game.IsHidden())
        canvas.Sprite("yogi/bush_front", scale.Centre(yogi.At()), scale.Side() * kFigureSize);
    DrawLookouts(canvas, scene);
    const auto isTaken = [&](Cell cell) {
        return !park.IsOpen(cell) || park.IsBush(cell) || std::ranges::count(game.Baskets(), cell) > 0 ||
               park.IsWatched(cell, game.Time()) ||
               std::ranges::count(game.GetWatch().Lookouts(), cell, &Lookout::At) > 0;
    };
    if (isDazed)
        LabelBeside(canvas, Worded(Message(Plural("%s life left", "%s lives left"), game.Lives())), place,
                    park.GetSize(), isTaken);
    else
        PointOutPlayer(canvas, scene, place, isTaken);
}
}
