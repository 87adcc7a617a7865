#include "games/catalogue.h"

#include "games/core/text.h"
#include "games/cure/cure_type.h"
#include "games/echo/echo_type.h"
#include "games/labyrinth/labyrinth_type.h"
#include "games/maze/maze_type.h"
#include "games/snake/snake_type.h"
#include "games/tron/tron_type.h"
#include "games/yogi/yogi_type.h"

const GameTypes& AllGames()
{
    static const GameTypes games{
        &MazeType(), &YogiType(), &SnakeType(), &LabyrinthType(), &TronType(), &CureType(), &EchoType(),
    };
    return games;
}

const GameType& FindGame(std::string_view id)
{
    std::vector<std::string> ids;
    for (const GameType* type : AllGames())
    {
        if (type->id == Lowercase(id))
            return *type;
        ids.push_back(type->id);
    }
    throw InputError("there is no game " + Quoted(id) + "; choose from " + Join(ids, ", "));
}
