#include "games/cure/difficulty.h"

namespace cure
{
OptionType DifficultyOption()
{
    return {"difficulty", "Difficulty", {{"easy", "Easy"}, {"normal", "Normal"}, {"hard", "Hard"}}, "normal"};
}

const Difficulty& DefaultDifficulty(std::size_t index)
{
    static constexpr std::array<Difficulty, 3> difficulties{{
        {.contact = 175'000,
         .variation = 5,
         .recovery = 70'000,
         .protection = 200,
         .strain = 0,
         .mutationDays = 0,
         .mutationPercent = 0,
         .leak = 60,
         .travel = {{900, 0, 0, 600, 1500}},
         .firstCases = 200,
         .startingPoints = 300,
         .lastDay = 700,
         .mark = 80,
         .weight = 100},
        {.contact = 200'000,
         .variation = 7,
         .recovery = 70'000,
         .protection = 200,
         .strain = 25,
         .mutationDays = 0,
         .mutationPercent = 0,
         .leak = 100,
         .travel = {{900, 0, 600, 600, 1500}},
         .firstCases = 400,
         .startingPoints = 260,
         .lastDay = 650,
         .mark = 88,
         .weight = 150},
        {.contact = 201'000,
         .variation = 7,
         .recovery = 70'000,
         .protection = 200,
         .strain = 40,
         .mutationDays = 60,
         .mutationPercent = 3,
         .leak = 150,
         .travel = {{900, 200, 600, 600, 1500}},
         .firstCases = 600,
         .startingPoints = 240,
         .lastDay = 600,
         .mark = 88,
         .weight = 220},
    }};
    return difficulties.at(index);
}
}
