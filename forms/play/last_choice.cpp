#include "forms/play/last_choice.h"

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
