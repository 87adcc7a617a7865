// Where the bytes of people's files become the UTF-8 that the rules read. It needs wxBase, and no windows.
#pragma once

#include "games/core/game_type.h"
#include "games/core/support/failure.h"
#include "games/core/support/files.h"

/// From UTF-8, UTF-16 with a byte-order mark, or Windows-1252. Throws InputError for anything else.
std::string DecodeText(std::string_view bytes);

/// Like ReadFile, and decoded.
std::string ReadTextFile(const std::filesystem::path& file, std::size_t limitInMiB);

/// A level that has no name takes its file's. Throws InputError.
Level ReadLevelFile(const GameType& type, const std::filesystem::path& file);

/// Throws InputError, naming the file, if the level is malformed or unplayable.
Level LoadPlayableLevel(const GameType& type, const std::filesystem::path& file);

/// In order of name. A folder that does not exist has none.
std::vector<std::filesystem::path> LevelFilesIn(const std::filesystem::path& folder, const GameType& game);

/// Runs `read`, and puts the file's name in front of any InputError.
template <class Read>
auto NamingFile(const std::filesystem::path& file, Read read)
{
    try
    {
        return read();
    }
    catch (const InputError& error)
    {
        throw InputError(error.In(PathToUtf8(file)));
    }
}

/// For a Windows shell, which does not: replaces each name that has * or ? in its last part with the files
/// that match, in order of name. One that is itself a file's name, or matches none, stays.
std::vector<std::string> ExpandWildcards(const std::vector<std::string>& names);
