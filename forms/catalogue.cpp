#include "forms/catalogue.h"

#include "forms/cure/cure_form.h"
#include "forms/echo/echo_form.h"
#include "forms/labyrinth/labyrinth_form.h"
#include "forms/maze/maze_form.h"
#include "forms/snake/snake_form.h"
#include "forms/tron/tron_form.h"
#include "forms/yogi/yogi_form.h"

std::vector<const FormType*> AllForms()
{
    return {
        &MazeFormType(), &YogiFormType(), &SnakeFormType(), &LabyrinthFormType(),
        &TronFormType(), &CureFormType(), &EchoFormType(),
    };
}
