#include "games/catalogue.h"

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
        &maze::MazeType(), &yogi::YogiType(), &snake::SnakeType(), &labyrinth::LabyrinthType(),
        &tron::TronType(), &cure::CureType(), &echo::EchoType(),
    };
    return games;
}

const GameType& FindGame(std::string_view id)
{
    return FindGame(id, AllGames());
}
