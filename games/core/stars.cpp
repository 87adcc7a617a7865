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
            earned.push_back({*index, starsFor(level, clearance), clearance.time.count()});
    }
    return earned;
}

Milliseconds TimeMark(Milliseconds time)
{
    return std::chrono::ceil<std::chrono::seconds>(time);
}

Message MarkText(Milliseconds mark)
{
    return Message("%s s", mark.count() / 1000);
}

Message TimeFigureText(std::int64_t ms)
{
    return Message("%s s", SecondsText(ms));
}
