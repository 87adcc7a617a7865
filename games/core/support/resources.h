// The levels, art, sounds, help, migrations and catalogues that the build compiles into each program.
#pragma once

#include <span>
#include <string_view>
#include <vector>

struct Resource
{
    std::string_view path;  ///< As in the source tree, such as "res/art/icon.svg".
    std::string_view bytes;
};

/// Sorted by path. Defined by the file that cmake/embed.cmake writes.
std::span<const Resource> AllResources();

/// Throws std::logic_error if there is none of that path.
std::string_view ResourceAt(std::string_view path);

std::vector<Resource> ResourcesUnder(std::string_view prefix);
