// How to Play.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"

/// Shows res/help/ID.html. In a page, `<img src="art:NAME">` is that sprite, and `<img src="level:N">` the
/// game's Nth level. Keys are named as for KeyMap::FillIn.
void ShowHelp(wxWindow* parent, AppContext& context, const FormType& type);
