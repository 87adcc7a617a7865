#include "forms/app/app.h"
#include "forms/games/cure/cure_form.h"
#include "forms/games/echo/echo_form.h"
#include "forms/games/labyrinth/labyrinth_form.h"
#include "forms/games/maze/maze_form.h"
#include "forms/games/snake/snake_form.h"
#include "forms/games/tron/tron_form.h"
#include "forms/games/yogi/yogi_form.h"

FormTypes AllForms()
{
    return {
        &maze::MazeFormType(),           &yogi::YogiFormType(), &snake::SnakeFormType(),
        &labyrinth::LabyrinthFormType(), &tron::TronFormType(), &cure::CureFormType(),
        &echo::EchoFormType(),
    };
}
