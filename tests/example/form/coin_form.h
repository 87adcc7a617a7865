// Coin's form.
#pragma once

#include "forms/game_form/form_type.h"

namespace coin
{
const FormType& CoinFormType();
}
