// Echo's form.
#pragma once

#include "forms/game_form/form_type.h"

namespace echo
{
const FormType& EchoFormType();
Reaction React(const Event& event, const Scene& scene);
}
