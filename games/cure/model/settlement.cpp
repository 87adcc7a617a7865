#include "games/cure/model/settlement.h"

namespace cure
{
Status SettledOutcome(const CureGame& game)
{
    if (game.NeverIll() < game.Mark())
        return Status::Lost;
    if (game.AreFlareUpsToCome())
        return Status::Playing;
    const std::unique_ptr<Game> copy = game.Clone();
    const auto& future = dynamic_cast<const CureGame&>(*copy);
    while (!future.IsOver() && future.NeverIll() >= future.Mark())
        copy->Tick();
    return future.GetStatus() == Status::Won ? Status::Won : Status::Playing;
}
}
