// What sets one desert's picture apart from another's.
#include "forms/games/snake/snake_form.h"
#include "forms/games/snake/snake_painter.h"
#include "games/snake/desert.h"
#include "games/snake/snake_type.h"

namespace snake
{
DesertLook LookOf(const Level& level)
{
    // In the order of the shipped deserts, from the second on.
    constexpr std::array<std::array<const char*, 2>, 9> looks{{{"cairn", "#DCD6C4"},
                                                               {"palm", "#DDE0A0"},
                                                               {"dune", "#F5C58A"},
                                                               {"ruin", "#E4D2B8"},
                                                               {"pillar", "#F1ECE0"},
                                                               {"crystal", "#C9BFDC"},
                                                               {"canyon", "#E8A884"},
                                                               {"tomb", "#CDB27C"},
                                                               {"cactus", "#E6DCA0"}}};
    const std::vector<Level>& shipped = SnakeType().ShippedLevels();
    auto number =
        static_cast<std::size_t>(std::ranges::find(shipped, level.name, &Level::name) - shipped.begin());
    if (level.name == kWildName)
        number = 1 + level.board.Find(kRock).size() / 4 % looks.size();
    if (number == 0 || number > looks.size())
        return {"snake/rock", "snake/pebbles", 3, std::string(kSandColor.defaultColor)};
    const auto& [name, sand] = looks.at(number - 1);
    return {std::string("snake/") + name, std::string("snake/") + name + "_litter", 2, sand};
}
}
