// Yogi Bear's form.
#pragma once

#include "forms/game_form/form_type.h"

namespace yogi
{
const FormType& YogiFormType();
Reaction React(const Event& event, const Scene& scene);
}
