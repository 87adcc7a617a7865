// Echo's form.
#pragma once

#include "forms/game_form/form_type.h"

namespace echo
{
const FormType& EchoFormType();
Reaction React(const Event& event, const Scene& scene);
/// `progress` says how many rooms and stars the player has.
wxWindow* NewFinale(wxWindow* parent, const wxString& progress);
}
