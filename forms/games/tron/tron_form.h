// Tron's form.
#pragma once

#include "forms/game_form/form_type.h"

namespace tron
{
const FormType& TronFormType();
Reaction React(const Event& event, const Scene& scene);
/// `names` are the riders', in order.
void DrawMatchBoard(Canvas& canvas, const Scene& scene, const std::vector<wxString>& names);
}
