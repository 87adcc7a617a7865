// The effects that the games build their reactions from. Places and sizes are in user units.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/drawing/palette.h"
#include "games/core/stars.h"

/// Each size, angle and opacity of a sprite is a bitmap to be made, so an effect goes through only a few.
double InSteps(double progress, int steps);
/// An opacity that falls away from that progress on.
int FadingFrom(double start, double progress);

Effect Standing(const std::string& art, Point place, double size, Milliseconds length,
                const SpriteStyle& style = {});
/// A thing that is taken: it stands until the player arrives, and then pops with its points.
Reaction Pickup(const std::string& art, Point place, double size, Milliseconds arrival, int points = 1);
/// Text that floats up.
Effect Rising(const wxString& text, Point place, double height);
/// A ring that spreads.
Effect Ripple(Point place, double radius, const wxColour& color);

struct Spray
{
    std::vector<std::string> art{"effects/spark"};
    wxColour tint = HighlightColor();
    int count = 8;
    double size = 1;
    double reach = 1;
    Milliseconds length{450};
};

/// Pieces that fly apart, and slow down.
Effect Burst(Point place, const Spray& spray);

/// For the whole view, which has these corners.
Effect Confetti(Point topLeft, Point bottomRight);
/// Large text, and under it any stars, which appear one by one.
Effect Banner(const wxString& text, std::optional<Stars> stars, Point centre);
