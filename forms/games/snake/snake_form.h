// Snake's form.
#pragma once

#include "forms/game_form/form_type.h"

namespace snake
{
const FormType& SnakeFormType();
Reaction React(const Event& event, const Scene& scene);
}
