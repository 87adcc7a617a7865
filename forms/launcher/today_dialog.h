// The day's challenges, one of each game.
#pragma once

#include "forms/widgets/app_context.h"

/// By the current player. False also if the database cannot be read.
bool HasDoneDaily(AppContext& context, const GameType& game);

/// Null if the dialog is cancelled.
const GameType* AskDailyGame(wxWindow* parent, AppContext& context);
