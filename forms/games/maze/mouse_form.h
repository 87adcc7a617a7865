// The form in which a micromouse's replay is watched. No person plays there.
#pragma once

#include "forms/game_form/form_type.h"

namespace maze
{
const FormType& MouseFormType();
}
