// The level and options that a game opens on.
#include "forms/play/launch.h"
#include "forms/play/progress.h"
#include "games/core/game_code.h"

namespace
{
std::string CodeSettingOf(const GameType& game)
{
    return game.id + ".choice";
}

std::string ChooserSettingOf(const GameType& game)
{
    return game.id + ".chosen_by";
}

/// The mode is remembered even with a level that has no code, such as the player's own.
std::string SettingOf(const GameType& game, const OptionType& option)
{
    return game.id + ".option." + option.key;
}

Choice CodedChoice(const Settings& settings, const GameType& game)
{
    try
    {
        return Renewed(game, ReadGameCode(game, settings.Get(CodeSettingOf(game)).value_or("")));
    }
    catch (const InputError&)
    {
        return DefaultChoice(game);
    }
}
}

void RememberChoice(Settings& settings, const GameType& game, const Choice& choice, const PlayerName& player)
{
    if (choice.IsFixed())
        return;
    settings.Set(ChooserSettingOf(game), player.Key());
    if (const auto code = GameCode(game, {.level = choice.level,
                                          .options = choice.options,
                                          .seed = 0,
                                          .rulesVersion = choice.rulesVersion}))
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
        const std::string last = settings.Get(SettingOf(game, option)).value_or("");
        if (std::ranges::count(option.values, last, &OptionValue::key) > 0)
            choice.options[option.key] = last;
        else if (!option.windowDefault.empty())
            choice.options.try_emplace(option.key, option.windowDefault);
    }
    choice.options = ForOneLevel(game, choice.options);
    return choice;
}

Options LastMode(const Settings& settings, const GameType& game)
{
    Options options = LastChoice(settings, game).options;
    for (const OptionType& option : game.options)
        if (option.windowDefault.empty())
            options.erase(option.key);
    return options;
}

Choice ChoiceToReopen(Database& database, Settings& settings, const GameType& game)
{
    Choice choice = LastChoice(settings, game);
    const PlayerName player = CurrentPlayer(database, settings).Name();
    const bool isAnothers = settings.Get(ChooserSettingOf(game)).value_or(player.Key()) != player.Key();
    if ((isAnothers || !settings.Get(CodeSettingOf(game))) && game.stars)
        choice.level = ShippedLevel{};  // where the stars are
    if (auto* shipped = std::get_if<ShippedLevel>(&choice.level))
        if (const Progress progress(database, player, game); progress.StarsOf(shipped->index).any())
            shipped->index = progress.NextLevel().value_or(shipped->index);
    if (const auto& ladder = game.ladder)
    {
        choice.options[ladder->option] = ladder->rungs[NextRung(database, player, game, *ladder)];
        for (const auto& [key, value] : ladder->match)
            choice.options[key] = value;
    }
    return choice;
}
