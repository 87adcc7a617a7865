// Snake's form.
#pragma once

#include "forms/game_form/form_type.h"

namespace snake
{
const FormType& SnakeFormType();
Reaction React(const Event& event, const Scene& scene);

struct DesertLook
{
    std::string obstacle;  ///< Names of art, each followed by _0 and up.
    std::string litter;
    int pictures = 2;  ///< Of each.
    std::string sand;  ///< "#RRGGBB". It holds until the player picks a colour.
};

/// A shipped desert has its own, which goes with its name. A generated one borrows one of them.
DesertLook LookOf(const Level& level);
}
