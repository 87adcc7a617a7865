// Patterns such as *.txt, which no Windows shell expands.
#pragma once

#include <string>
#include <vector>

/// Replaces each name that has * or ? in its last part with the files that match, in order of name. One that
/// is itself a file's name, or matches none, stays.
std::vector<std::string> ExpandWildcards(const std::vector<std::string>& names);
