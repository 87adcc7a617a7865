// Merging from a window: the choice of files, the progress, and the report.
#pragma once

#include "forms/widgets/app_context.h"

enum class MergeSource
{
    Files,
    Folder
};

/// Returns false if nothing was chosen.
bool AskAndMerge(wxWindow* parent, AppContext& context, MergeSource source);
