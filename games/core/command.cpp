#include "games/core/command.h"

#include "games/core/support/failure.h"
#include "games/core/support/text.h"

#include <cmath>
#include <utility>

namespace
{
std::string PrefixOf(int player)
{
    return "p" + std::to_string(player + 1) + ":";
}

/// Takes the player's prefix, if any, off the front of the word.
int TakePlayer(std::string_view& word)
{
    for (int player = 0; player < kMostPlayers; ++player)
        if (word.starts_with(PrefixOf(player)))
        {
            word.remove_prefix(PrefixOf(player).size());
            return player;
        }
    return 0;
}

/// Takes the verb's arguments off the front of `words`.
Action ParseAction(const VerbSyntax& verb, std::span<const std::string>& words)
{
    Action action = verb.blank;
    const auto takeWord = [&] {
        if (words.empty())
            throw InputError(Message("%s needs %s", action.verb, verb.needs));
        return std::exchange(words, words.subspan(1)).front();
    };
    const auto takeCoordinate = [&] {
        const std::string word = takeWord();
        const auto value = ParseNumber<double>(word);
        if (!value || !std::isfinite(*value))
            throw InputError(Message("%s needs two numbers, and %s is not one", action.verb, Quoted(word)));
        return *value;
    };
    const auto takeWholeNumber = [&] {
        const std::string word = takeWord();
        const auto value = ParseNumber<int>(word);
        if (!value)
            throw InputError(Message("%s needs %s, not %s", action.verb, verb.needs, Quoted(word)));
        return *value;
    };
    for (Argument& argument : action.arguments)
    {
        if (std::holds_alternative<std::string>(argument))
            argument = takeWord();
        else if (std::holds_alternative<int>(argument))
            argument = takeWholeNumber();
        else
        {
            const double x = takeCoordinate();
            argument = ToFine(x, takeCoordinate());
        }
    }
    return action;
}

std::string FineText(int fine)
{
    std::string text = DecimalText(fine, 4);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text;
}

std::string ArgumentText(const Argument& argument)
{
    if (const auto* point = std::get_if<FinePoint>(&argument))
        return FineText(point->x) + " " + FineText(point->y);
    if (const auto* number = std::get_if<int>(&argument))
        return std::to_string(*number);
    return std::get<std::string>(argument);
}
}

std::vector<Command> ParseCommands(std::string_view line, std::span<const VerbSyntax> verbs)
{
    const std::vector<std::string> words = SplitWords(Lowercase(line));
    std::vector<Command> commands;
    for (std::span rest(words); !rest.empty();)
    {
        const std::string& whole = std::exchange(rest, rest.subspan(1)).front();
        std::string_view word = whole;
        const int player = TakePlayer(word);
        const auto verb =
            std::ranges::find_if(verbs, [&](const VerbSyntax& each) { return each.blank.verb == word; });
        const auto* const direction = std::ranges::find(kDirections, word, DirectionText);
        if (verb != verbs.end())
            commands.push_back(ForPlayer(player, ParseAction(*verb, rest)));
        else if (direction != kDirections.end())
            commands.emplace_back(Steer{*direction, player});
        else
            RefuseCommand(whole);
    }
    return commands;
}

std::string CommandText(const Command& command)
{
    std::string text = PlayerOf(command) == 0 ? "" : PrefixOf(PlayerOf(command));
    if (const auto* steer = std::get_if<Steer>(&command))
        return text + DirectionText(steer->direction);
    const auto& action = std::get<Action>(command);
    text += action.verb;
    for (const Argument& argument : action.arguments)
        text.append(" ").append(ArgumentText(argument));
    return text;
}

std::string DirectionText(Direction direction)
{
    constexpr std::array names{"up", "right", "down", "left"};
    return names[static_cast<std::size_t>(direction)];
}

void RefuseCommand(std::string_view text)
{
    throw InputError(Message("this game has no command %s", Quoted(text)));
}
