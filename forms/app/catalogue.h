// The form of each game.
#pragma once

#include "forms/game_form/form_type.h"

FormTypes AllForms();
