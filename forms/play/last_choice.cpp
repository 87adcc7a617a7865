#include "forms/play/last_choice.h"

#include "forms/play/progress.h"
#include "games/core/game_code.h"

namespace
{
std::string CodeSettingOf(const GameType& game)
{
    return game.id + ".choice";
}

/// A code does not tell a default that was chosen from one that was never offered, so an added option with a
/// default of its own in the window is also remembered here.
std::string SettingOf(const GameType& game, const OptionType& option)
{
    return game.id + ".option." + option.key;
}

Choice CodedChoice(const Settings& settings, const GameType& game)
{
    try
    {
        Choice choice = ReadGameCode(game, settings.Get(CodeSettingOf(game)).value_or(""));
        choice.seed.reset();
        return choice;
    }
    catch (const InputError&)
    {
        return DefaultChoice(game);
    }
}
}

void RememberChoice(Settings& settings, const GameType& game, const Choice& choice)
{
    if (choice.IsFixed())
        return;
    if (const auto code = GameCode(game, {choice.level, choice.options, 0}))
        settings.Set(CodeSettingOf(game), *code);
    for (const OptionType& option : game.options)
        if (!option.windowDefault.empty() && choice.options.contains(option.key))
            settings.Set(SettingOf(game, option), choice.options.at(option.key));
}

Choice LastChoice(const Settings& settings, const GameType& game)
{
    Choice choice = CodedChoice(settings, game);
    for (const OptionType& option : game.options)
    {
        if (option.windowDefault.empty() || (!option.isAdded && settings.Get(CodeSettingOf(game))))
            continue;
        const std::string last = settings.Get(SettingOf(game, option)).value_or("");
        choice.options[option.key] =
            std::ranges::count(option.values, last, &OptionValue::key) > 0 ? last : option.windowDefault;
    }
    return choice;
}

Choice ChoiceToReopen(Database& database, const Settings& settings, const GameType& game)
{
    Choice choice = LastChoice(settings, game);
    if (!settings.Get(CodeSettingOf(game)) && game.stars)
        choice.level = ShippedLevel{};  // where the stars are
    if (auto* shipped = std::get_if<ShippedLevel>(&choice.level))
        if (const Progress progress(database, settings, game); progress.StarsOf(shipped->index).any())
            shipped->index = progress.FirstUnsolved().value_or(shipped->index);
    return choice;
}
