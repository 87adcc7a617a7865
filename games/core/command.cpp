#include "games/core/command.h"

#include "games/core/input_error.h"
#include "games/core/text.h"

#include <cmath>

namespace
{
std::optional<Steer> ParseSteer(std::string_view word)
{
    const int player = word.starts_with("p2:") ? 1 : 0;
    if (word.starts_with("p1:") || word.starts_with("p2:"))
        word.remove_prefix(3);
    for (const Direction direction : kDirections)
        if (word == DirectionText(direction))
            return Steer{direction, player};
    return std::nullopt;
}

double ParseCoordinate(const std::string& word)
{
    const auto value = ParseNumber<double>(word);
    if (!value || !std::isfinite(*value))
        throw InputError("drag needs two numbers, and " + Quoted(word) + " is not one");
    return *value;
}

std::string CoordinateText(int fine)
{
    std::string text = DecimalText(fine, 4);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text;
}
}

FinePoint ToFine(double x, double y)
{
    constexpr double farthest = 1000;
    const double shrink = farthest / std::max({std::abs(x), std::abs(y), farthest});
    const auto fine = [&](double units) {
        return static_cast<int>(std::lround(units * shrink * kFinePerUnit));
    };
    return {fine(x), fine(y)};
}

std::vector<Command> ParseCommands(std::string_view line)
{
    const std::vector<std::string> words = SplitWords(Lowercase(line));
    std::size_t next = 0;
    const auto take = [&](const char* missing) -> const std::string& {
        if (next == words.size())
            throw InputError(missing);
        return words[next++];
    };

    std::vector<Command> commands;
    while (next < words.size())
    {
        const std::string& word = words[next++];
        if (const auto steer = ParseSteer(word))
            commands.emplace_back(*steer);
        else if (word == "drag")
        {
            const double x = ParseCoordinate(take("drag needs two numbers, X and Y"));
            const double y = ParseCoordinate(take("drag needs two numbers, X and Y"));
            commands.emplace_back(Drag{ToFine(x, y)});
        }
        else
            commands.emplace_back(Action{word, word == "buy" ? take("buy needs the id of what to buy") : ""});
    }
    return commands;
}

std::string CommandText(const Command& command)
{
    if (const auto* steer = std::get_if<Steer>(&command))
        return (steer->player == 0 ? "" : "p2:") + DirectionText(steer->direction);
    if (const auto* drag = std::get_if<Drag>(&command))
        return "drag " + CoordinateText(drag->to.x) + " " + CoordinateText(drag->to.y);
    const auto& action = std::get<Action>(command);
    return action.object.empty() ? action.verb : action.verb + " " + action.object;
}

std::string DirectionText(Direction direction)
{
    constexpr std::array names{"up", "right", "down", "left"};
    return names[static_cast<std::size_t>(direction)];
}
