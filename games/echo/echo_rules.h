// What differs between the versions of Echo's rules.
#pragma once

#include "games/core/rules_history.h"

namespace echo
{
struct Rules : SharedRules
{
    /// A generated room cannot be solved by parking echoes, and a large one is a small one walled in.
    bool roomsNeedAnIdea = true;
};

Rules RulesOf(int version);
}
