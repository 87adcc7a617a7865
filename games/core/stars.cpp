#include "games/core/stars.h"

#include "games/core/game_type.h"

std::optional<std::size_t> LevelOfTable(const GameType& type, const std::string& tableKey)
{
    const std::vector<Level>& levels = type.ShippedLevels();
    for (std::size_t index = 0; index < levels.size(); ++index)
        if (TableOf(levels[index]).key == tableKey)
            return index;
    return std::nullopt;
}

std::vector<EarnedStars> StarsOfCampaign(const GameType& type, const Game& game,
                                         Stars (*starsFor)(const Level&, const Clearance&))
{
    std::vector<EarnedStars> earned;
    for (std::size_t number = 0; const Clearance& clearance : game.Clearances())
    {
        const Level& level = game.GetSetup().levels.at(number++);
        if (const auto index = type.IndexOfShipped(level))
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
