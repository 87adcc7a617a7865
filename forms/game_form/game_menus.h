// The menus that game forms have in common.
#pragma once

#include "forms/devices/sounds.h"
#include "forms/game_form/form_type.h"
#include "forms/input/pause_control.h"

#include <wx/menu.h>

/// The ids of the commands that menus and buttons give.
struct CommandId
{
    enum : int
    {
        kLevels = PauseControl::kPauseId + 1,
        kRestart,
        kNext,
        kContinue,
        kGames,
        kNextRound,
        kContest,
        kHandIn,
        kHighScores,
        kOpenLevel,
        kSound,
        kReduceMotion,
        kFirstVolume,
        kFullScreen = kFirstVolume + Sounds::kVolumes.size(),
        kKeys,
        kCopyCode,
        kEditor,
        kBots,
        kDemo,
        kFirstColor,
        kFirstOwn = kFirstColor + 32,
    };
};

/// File, Color, Options and Help.
wxMenuBar* NewStandardMenuBar(const FormType& type);

void AppendOptionItems(wxMenu& options, const FormType& type);
void AppendHelpItems(wxMenu& help);
wxMenu* NewColorMenu(const std::vector<ColorPart>& parts);
