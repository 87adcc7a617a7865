// The command line of the program with windows.
#pragma once

#include "games/core/game_type.h"

#include <filesystem>
#include <variant>

struct Arguments
{
    const GameType* game = nullptr;
    std::optional<std::filesystem::path> document;  ///< A replay or a contest.
    std::optional<std::filesystem::path> level;
    std::optional<Seed> seed;
    std::filesystem::path dataFolder;
};

/// For --help, --version or a mistake: what to say instead of opening a window, and the exit status.
struct Answer
{
    std::string text;
    int status = 0;
};

std::variant<Arguments, Answer> ReadArguments(int count, char** words, const GameTypes& games);
