#include "games/core/support/resources.h"

#include <algorithm>
#include <stdexcept>
#include <string>

std::string_view ResourceAt(std::string_view path)
{
    const auto found = std::ranges::find(AllResources(), path, &Resource::path);
    if (found == AllResources().end())
        throw std::logic_error("the program was built without " + std::string(path));
    return found->bytes;
}

std::vector<Resource> ResourcesUnder(std::string_view prefix)
{
    std::vector<Resource> found;
    for (const Resource& resource : AllResources())
        if (resource.path.starts_with(prefix))
            found.push_back(resource);
    return found;
}
