// All the levels of a game that can be chosen: the shipped ones, generated ones, and the player's own.
#pragma once

#include "forms/widgets/app_context.h"

#include <wx/arrstr.h>

struct LevelEntry
{
    wxString label;
    LevelChoice level;
    std::filesystem::path file;  ///< Of the player's own level, in place of `level`. It has not been read.
};

std::vector<LevelEntry> AllLevels(const AppContext& context, const GameType& game);
wxArrayString LabelsOf(const std::vector<LevelEntry>& entries);
/// "3. The Orchard"
wxString LevelLabel(std::size_t index, const Level& level);

std::optional<std::filesystem::path> AskLevelFile(wxWindow* parent, const GameType& game);
