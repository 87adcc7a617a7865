#include "games/cure/model/settlement.h"

namespace cure
{
Status SettledOutcome(const CureGame& game)
{
    const std::unique_ptr<Game> copy = game.Clone();
    const auto& future = dynamic_cast<const CureGame&>(*copy);
    if (future.NeverIll() < future.Mark())
        return Status::Lost;
    while (!future.IsOver() && future.NeverIll() >= future.Mark())
        copy->Tick();
    return future.GetStatus() == Status::Won ? Status::Won : Status::Playing;
}
}
