#include "games/cure/model/difficulty.h"

namespace cure
{
OptionType DifficultyOption()
{
    return {"difficulty", "Difficulty", {{"easy", "Easy"}, {"normal", "Normal"}, {"hard", "Hard"}}, "normal"};
}
}
