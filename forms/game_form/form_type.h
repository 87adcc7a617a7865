// A game's entry in the forms' catalogue.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/drawing/painter.h"
#include "forms/play/key_map.h"
#include "forms/play/launch.h"

class AppContext;
class wxWindow;

/// A way to play that Levels offers with a button of its own, such as Classic.
struct WayToPlay
{
    Phrase label;
    Options options;  ///< Those that it sets.
    bool isGenerated = false;
};

struct FormType
{
    const GameType& game;
    const Painter& painter;
    std::vector<ColorPart> colors;
    wxWindow* (*open)(AppContext&, const Launch&) = nullptr;
    std::vector<KeyBinding> actions;  ///< Its keys beyond steering and pause.
    /// The effects for one of its events. The sound is found by the event's name.
    Reaction (*react)(const Event&, const Scene&) = nullptr;
    std::vector<WayToPlay> ways;
    const FormType* forPrograms = nullptr;  ///< That of GameType::forPrograms.
};

using FormTypes = std::vector<const FormType*>;

/// The game may be one that only programs play.
inline const FormType& FormOf(const GameType& game, const FormTypes& forms)
{
    const FormType& form = **std::ranges::find_if(
        forms, [&](const FormType* each) { return &each->game == &game || each->game.forPrograms == &game; });
    return &form.game == &game ? form : *form.forPrograms;
}
