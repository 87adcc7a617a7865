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

std::optional<Steer> ParseSteer(std::string_view word)
{
    int player = 0;
    for (int each = 0; each < kMostPlayers; ++each)
        if (word.starts_with(PrefixOf(each)))
            player = each;
    if (word.starts_with(PrefixOf(player)))
        word.remove_prefix(PrefixOf(player).size());
    for (const Direction direction : kDirections)
        if (word == DirectionText(direction))
            return Steer{direction, player};
    return std::nullopt;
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
        const std::string& word = std::exchange(rest, rest.subspan(1)).front();
        const auto verb =
            std::ranges::find_if(verbs, [&](const VerbSyntax& each) { return each.blank.verb == word; });
        if (verb != verbs.end())
            commands.emplace_back(ParseAction(*verb, rest));
        else if (const auto steer = ParseSteer(word))
            commands.emplace_back(*steer);
        else
            RefuseCommand(word);
    }
    return commands;
}

std::string CommandText(const Command& command)
{
    if (const auto* steer = std::get_if<Steer>(&command))
        return (steer->player == 0 ? "" : PrefixOf(steer->player)) + DirectionText(steer->direction);
    const auto& action = std::get<Action>(command);
    std::string text(action.verb);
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
