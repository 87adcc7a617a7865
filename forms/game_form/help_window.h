// The pages of res/help, in the player's language.
#pragma once

#include "forms/game_form/form_type.h"

/// How to Play.
void ShowHelp(wxWindow* parent, AppContext& context, const FormType& type);
/// Pages without pictures, one under the other.
void ShowHelpPages(wxWindow* parent, AppContext& context, const wxString& title,
                   const std::vector<std::string>& pages);
