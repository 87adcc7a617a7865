// A game's entry in the forms' catalogue.
#pragma once

#include "forms/common/key_map.h"
#include "forms/common/messages.h"
#include "forms/common/painter.h"
#include "games/core/choice.h"
#include "games/core/replay.h"

class AppContext;
struct FormType;

/// Opens on the game that was last chosen.
struct AsLastTime
{
    std::optional<Seed> seed;
};

/// Opens on the suspended game.
struct Continuation
{
};

/// The bot plays this choice.
struct Demo
{
    Choice choice;
};

/// A level from the editor. Trying it leaves the suspended game alone.
struct Trial
{
    Level level;
};

using Launch = std::variant<AsLastTime, Choice, Continuation, Demo, Replay, Trial>;

/// How a game takes to the shared form.
struct FormStyle
{
    bool countsDown = true;       ///< It moves by itself. Otherwise the player's first move starts it.
    bool repeatsKeys = true;      ///< A held key steers on every tick.
    bool followsPointer = false;  ///< So does a held mouse button.
    bool showsPauseBanner = true;
    wxSize size{920, 680};
    std::vector<KeyBinding> keys;
};

struct FormType
{
    const GameType& game;
    const Painter& painter;
    std::vector<ColorPart> colors;
    wxWindow* (*open)(AppContext&, const Launch&) = nullptr;
};

inline constexpr const char* kReplayExtension = "formcade";

/// Opens a replay in its game's form. Throws InputError, and opens nothing, if it does not verify.
void WatchReplay(AppContext& context, std::string_view bytes);
void WatchReplayFile(AppContext& context, const std::filesystem::path& file);
void AskAndWatchReplay(wxWindow* parent, AppContext& context);
FileKind ReplayKind();
