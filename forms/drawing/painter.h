// What draws a game. It only draws: the same one serves the window, thumbnails, the editor and paper.
#pragma once

#include "forms/drawing/canvas.h"
#include "forms/drawing/palette.h"
#include "games/core/game.h"
#include "games/core/programs/sketch.h"

/// One moment of a game, to draw.
struct Scene
{
    const Game& game;
    const Palette& palette;
    double fraction = 1;     ///< How far the next tick has come, from 0 to 1; more in an interlude.
    bool isWaiting = false;  ///< Play has not begun, so the player's piece should be pointed out.
    int count = 0;           ///< 3, 2 or 1 during the countdown.
    bool isVeiled = false;   ///< The clock stands still, so what could be studied meanwhile is hidden.
    bool reducesMotion = false;
    const Sketch* sketch = nullptr;  ///< What the program that plays has drawn.
};

class Painter
{
public:
    virtual ~Painter() = default;

    virtual Size CellsOf(const Level& level) const { return level.board.GetSize(); }

    /// What never moves. Like DrawMarkers, it must cope with a level that is still being drawn.
    virtual void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const = 0;

    /// The pieces, where a level starts them.
    virtual void DrawMarkers(Canvas& /*canvas*/, const Level& /*level*/, const Palette& /*palette*/) const {}

    /// What a thumbnail shows.
    virtual void DrawPreview(Canvas& canvas, const Level& level, const Palette& palette) const
    {
        DrawGround(canvas, level, palette);
        DrawMarkers(canvas, level, palette);
    }

    /// Drawn once, and again only when BackdropVersion changes.
    virtual void DrawBackdrop(Canvas& canvas, const Scene& scene) const
    {
        DrawGround(canvas, scene.game.CurrentLevel(), scene.palette);
    }
    virtual int BackdropVersion(const Game& game) const { return game.LevelNumber(); }

    /// Whether the backdrop is one colour all over, so that scrolling leaves it as it is.
    virtual bool HasPlainBackdrop(const Game& /*game*/) const { return false; }
    virtual void DrawPieces(Canvas& canvas, const Scene& scene) const = 0;

    /// For a game of several players: a ring round one's piece, with the text beside it.
    virtual void PointOut(Canvas& /*canvas*/, const Scene& /*scene*/, int /*player*/,
                          const wxString& /*text*/) const
    {
    }
};

/// The level as it starts, in a bitmap of that size.
wxBitmap Thumbnail(const Painter& painter, const Level& level, const Palette& palette, Sprites& sprites,
                   wxSize pixels);
