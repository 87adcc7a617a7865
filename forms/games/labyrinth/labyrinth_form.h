// Labyrinth's form.
#pragma once

#include "forms/game_form/form_type.h"

namespace labyrinth
{
const FormType& LabyrinthFormType();
}
