// Draws one snake, which may lie through tunnels and over open edges.
#pragma once

#include "forms/drawing/canvas.h"
#include "games/snake/sands.h"

namespace snake
{
struct SerpentLook
{
    std::string_view head;  ///< Names of art.
    std::string_view marking;
    std::string_view tail;
    wxColour skin;
};

/// It is drawn `arrival` of the way into the cells that the rules have it in, and so turns just where they
/// turn it. Returns where its head is.
Point DrawSerpent(Canvas& canvas, const Terrain& terrain, const Serpent& snake, const SerpentLook& look,
                  double arrival);

/// The same snake, of which that share has gone down the burrow under its head.
void DrawSinking(Canvas& canvas, const Terrain& terrain, const Serpent& snake, const SerpentLook& look,
                 double share);
}
