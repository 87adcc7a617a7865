// How to Play, and About.
#pragma once

#include "forms/common/app_context.h"

/// Shows res/help/ID.html. In a page, `<img src="art:NAME">` is that sprite, and `<img src="level:N">` the
/// game's Nth level.
void ShowHelp(wxWindow* parent, AppContext& context, const FormType& type);

void ShowAbout(wxWindow* parent);
