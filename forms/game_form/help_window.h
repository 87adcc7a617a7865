// The pages of res/help, in the player's language.
#pragma once

#include "forms/game_form/form_type.h"

/// How to Play, which is res/help/ID.html. In that page, `<img src="art:NAME">` is that sprite, and `<img
/// src="level:N">` the game's Nth level. Keys are named as for KeyMap::FillIn.
void ShowHelp(wxWindow* parent, AppContext& context, const FormType& type);
/// Pages without pictures, one under the other.
void ShowHelpPages(wxWindow* parent, AppContext& context, const wxString& title,
                   const std::vector<std::string>& pages);
