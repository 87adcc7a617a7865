#include "forms/catalogue.h"

#include "forms/maze/maze_form.h"

std::vector<const FormType*> AllForms()
{
    return {
        &MazeFormType(),
    };
}
