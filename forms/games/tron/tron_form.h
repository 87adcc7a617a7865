// Tron's form.
#pragma once

#include "forms/game_form/form_type.h"

namespace tron
{
const FormType& TronFormType();
}
