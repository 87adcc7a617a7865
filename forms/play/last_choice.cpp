#include "forms/play/last_choice.h"

#include "forms/play/progress.h"
#include "games/core/game_code.h"

void RememberChoice(Settings& settings, const GameType& game, const Choice& choice)
{
    if (const auto code = GameCode(game, {choice.level, choice.options, 0}); code && !choice.daily)
        settings.Set(game.id + ".choice", *code);
}

Choice LastChoice(const Settings& settings, const GameType& game)
{
    try
    {
        Choice choice = ReadGameCode(game, settings.Get(game.id + ".choice").value_or(""));
        choice.seed.reset();
        return choice;
    }
    catch (const InputError&)
    {
        return DefaultChoice(game);
    }
}

Choice ChoiceToReopen(Database& database, const Settings& settings, const GameType& game)
{
    Choice choice = LastChoice(settings, game);
    if (!settings.Get(game.id + ".choice") && game.stars)
        choice.level = ShippedLevel{};  // where the stars are
    if (auto* shipped = std::get_if<ShippedLevel>(&choice.level))
        if (const Progress progress(database, settings, game); progress.StarsOf(shipped->index).any())
            shipped->index = progress.FirstUnsolved().value_or(shipped->index);
    return choice;
}
