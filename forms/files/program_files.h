// How a file that holds somebody's program is started.
#pragma once

#include "games/core/support/message.h"

#include <filesystem>
#include <string>
#include <vector>

struct Program
{
    std::string command;           ///< On Linux the shell reads it.
    std::filesystem::path folder;  ///< Where it runs. If empty, where we do.
};

/// A .py or a .jar, by its name alone.
bool NeedsInterpreter(const std::filesystem::path& file);
/// One of those, or an executable.
bool IsProgramFile(const std::filesystem::path& file);

/// It runs in its own folder. Throws InputError, saying what to do, if it is no program, or if it needs a
/// Python or a Java that is not installed.
Program ProgramInFile(const std::filesystem::path& file);

/// In order of name. Throws InputError if the folder cannot be read, or has none.
std::vector<std::filesystem::path> ProgramFilesIn(const std::filesystem::path& folder);

/// Names what else the folder holds, such as "eve.py.txt". Empty if there is nothing.
Message PassedOverIn(const std::filesystem::path& folder);
