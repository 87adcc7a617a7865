#include "games/snake/classic_snake.h"

namespace snake
{
ClassicSnake::ClassicSnake(Setup setup) : CloneableGame(std::move(setup))
{
    PlaceFood();
}

void ClassicSnake::OnTick()
{
    const Step step = Slither();
    if (step == Step::Crashed)
        End(Status::Lost);
    if (step != Step::Ate)
        return;
    ReportAt(Head(), kAte);
    if (!PlaceFood())
        End(Status::Won);
}
}
