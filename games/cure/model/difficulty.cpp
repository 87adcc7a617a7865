#include "games/cure/model/difficulty.h"

namespace cure
{
OptionType DifficultyOption()
{
    return {"difficulty",
            Phrase("Difficulty"),
            {{"easy", Phrase("Easy")}, {"normal", Phrase("Normal")}, {"hard", Phrase("Hard")}},
            "normal"};
}
}
