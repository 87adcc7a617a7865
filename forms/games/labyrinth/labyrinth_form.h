// Labyrinth's form.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/game_form/game_field.h"

namespace labyrinth
{
const FormType& LabyrinthFormType();
Reaction React(const Event& event, const Scene& scene);
/// It draws nothing while the whole labyrinth is in view.
void DrawCompass(Canvas& canvas, const GameField& field, Cell playersCell, std::optional<Cell> key);
}
