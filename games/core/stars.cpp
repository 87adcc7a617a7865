#include "games/core/stars.h"

#include "games/core/game_type.h"

std::vector<EarnedStars> StarsOfCampaign(const GameType& type, const Game& game,
                                         Stars (*starsFor)(const Level&, const Clearance&))
{
    std::vector<EarnedStars> earned;
    for (std::size_t number = 0; const Clearance& clearance : game.Clearances())
    {
        const Level& level = game.GetSetup().levels.at(number++);
        if (const auto index = type.PlaceOf(level.ContentKey()))
            earned.push_back({*index, starsFor(level, clearance)});
    }
    return earned;
}

Milliseconds TimeMark(Milliseconds time)
{
    return std::chrono::ceil<std::chrono::seconds>(time);
}

StarGoal TimeGoal(Milliseconds mark)
{
    return {Message("Finish within %s s", mark.count() / 1000), [mark](const Game& game) {
                const Milliseconds over = game.ElapsedInLevel() - mark;
                return over.count() > 0 && game.GetStatus() != Status::Lost
                           ? Message("%s s too slow", SecondsText(over.count()))
                           : Message();
            }};
}
