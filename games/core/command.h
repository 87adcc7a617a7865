// Everything that a player or a bot can tell a game, and how it is written in replays and in `play`.
#pragma once

#include "games/core/board/fine_point.h"
#include "games/core/support/message.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>

inline constexpr int kMostPlayers = 4;

/// A direction key is down during this tick.
struct Steer
{
    Direction direction = Direction::Up;
    int player = 0;

    friend bool operator==(const Steer&, const Steer&) = default;
};

/// A word, a whole number, or a point that is written as two numbers.
using Argument = std::variant<std::string, int, FinePoint>;

/// One of a game's own verbs, with its arguments. A Verb makes it, and takes it apart again.
struct Action
{
    std::string_view verb;
    std::vector<Argument> arguments;
    int player = 0;

    friend bool operator==(const Action&, const Action&) = default;
};

using Command = std::variant<Steer, Action>;

inline int PlayerOf(const Command& command)
{
    return std::visit([](const auto& given) { return given.player; }, command);
}

inline Command ForPlayer(int player, Command command)
{
    std::visit([&](auto& given) { given.player = player; }, command);
    return command;
}

/// What the parser knows of a verb.
struct VerbSyntax
{
    Action blank;  ///< Its arguments have the right types, and no values yet.
    Phrase needs;  ///< Completes "VERB needs ...", for when an argument is missing.
};

/// A game declares each of its verbs as a constant, with the types of its arguments:
///
///     inline constexpr Verb<FinePoint> kJump{"jump", Phrase("two numbers, X and Y")};
template <class... Arguments>
struct Verb
{
    std::string_view word;
    Phrase needs;

    Action operator()(Arguments... arguments) const { return {word, {std::move(arguments)...}}; }

    /// The action's arguments, if it has this verb.
    std::optional<std::tuple<Arguments...>> Match(const Action& action) const
    {
        if (action.verb != word)
            return std::nullopt;
        [[maybe_unused]] std::size_t next = 0;
        return std::tuple<Arguments...>{std::get<Arguments>(action.arguments.at(next++))...};
    }

    VerbSyntax Syntax() const { return {(*this)(Arguments{}...), needs}; }
};

/// Reads steering, and the given verbs. Throws InputError for anything else.
std::vector<Command> ParseCommands(std::string_view line, std::span<const VerbSyntax> verbs);

std::string CommandText(const Command& command);
std::string DirectionText(Direction direction);

/// Throws the InputError for a command that a game does not have.
[[noreturn]] void RefuseCommand(std::string_view text);
