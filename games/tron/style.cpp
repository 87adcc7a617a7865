#include "games/tron/style.h"

namespace tron
{
Style StyleOf(Pilot computer, bool isOnLadder)
{
    using enum Manner;
    static constexpr std::array<Style, kComputers.size()> styles{{
        {.manner = Wanders, .crashes = 18},
        {.manner = KeepsToWalls, .slips = 18, .crashes = 9},
        {.manner = Chases, .delay = 2, .slips = 1},
        {.manner = Searches, .thought = 1, .delay = 2, .slips = 4},
        {.manner = Searches, .thought = 4, .slips = 7},
        {.manner = Searches, .thought = 40},
    }};
    Style style = styles.at(static_cast<std::size_t>(computer) - 1);
    style.variesOpening = true;
    if (isOnLadder)
        return style;
    return {computer == Pilot::Fox ? TakesGround : style.manner,
            computer == Pilot::Champion ? 100 : style.thought};
}

Message HabitOf(Pilot computer)
{
    const Message name = ValueOf(computer).title;
    return std::array{Message("%s flutters about, and sometimes flies into a wall.", name),
                      Message("%s keeps to the walls, and leaves you the middle.", name),
                      Message("%s comes straight for you, and tries to cut you off.", name),
                      Message("%s takes as much ground as it can, but is slow to see your turns.", name),
                      Message("%s looks a few moves ahead, but now and then it blinks.", name),
                      Message("%s looks far ahead, and never slips.", name)}
        .at(static_cast<std::size_t>(computer) - 1);
}
}
