// Patterns such as *.txt, which no Windows shell expands.
#include "forms/files/text_files.h"

#include <algorithm>
#include <wx/string.h>

namespace fs = std::filesystem;

namespace
{
std::vector<std::string> MatchesOf(const std::string& name)
{
    const fs::path pattern = PathFromUtf8(name);
    const auto folded = [](const fs::path& file) {
        return wxString::FromUTF8(PathToUtf8(file.filename())).Lower();
    };
    std::error_code missing;
    if (name.find_first_of("*?") == std::string::npos || fs::exists(pattern, missing))
        return {name};

    std::vector<std::string> matches;
    for (const auto& entry :
         fs::directory_iterator(pattern.has_parent_path() ? pattern.parent_path() : ".", missing))
        if (folded(entry.path()).Matches(folded(pattern)))
            matches.push_back(PathToUtf8(fs::path(pattern).replace_filename(entry.path().filename())));
    std::ranges::sort(matches);
    return matches.empty() ? std::vector{name} : matches;
}
}

std::vector<std::string> ExpandWildcards(const std::vector<std::string>& names)
{
    std::vector<std::string> files;
    for (const std::string& name : names)
        std::ranges::move(MatchesOf(name), std::back_inserter(files));
    return files;
}
