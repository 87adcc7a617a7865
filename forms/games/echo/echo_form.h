// Echo's form.
#pragma once

#include "forms/game_form/form_type.h"
#include "games/echo/echo_game.h"

namespace echo
{
const FormType& EchoFormType();
Reaction React(const Event& event, const Scene& scene);
wxString RefusalText(const EchoGame& game, const Refusal& refusal);
}
