// A game's entry in the forms' catalogue.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/drawing/painter.h"
#include "forms/play/key_map.h"
#include "forms/play/launch.h"

class AppContext;
class wxWindow;

struct FormType
{
    const GameType& game;
    const Painter& painter;
    std::vector<ColorPart> colors;
    wxWindow* (*open)(AppContext&, const Launch&) = nullptr;
    std::vector<KeyBinding> actions;  ///< Its keys beyond steering and pause.
    /// The effects for one of its events. The sound is found by the event's name.
    Reaction (*react)(const Event&, const Scene&) = nullptr;
};

using FormTypes = std::vector<const FormType*>;
