#include "games/core/support/json.h"

#include "games/core/support/failure.h"

#include <algorithm>

namespace
{
constexpr int kDeepest = 32;

int LineAt(std::string_view text, std::size_t offset)
{
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// Copying or printing a JSON value recurses, so depth is limited before there is one.
void RefuseDeepNesting(std::string_view text)
{
    int depth = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i)
    {
        if (text[i] == '"')
            inString = !inString;
        else if (inString)
            i += text[i] == '\\' ? 1U : 0U;
        else if (text[i] == ']' || text[i] == '}')
            --depth;
        else if ((text[i] == '[' || text[i] == '{') && ++depth > kDeepest)
            throw InputError(Message("the JSON is nested more than %s levels deep", kDeepest),
                             LineAt(text, i));
    }
}
}

Json ParseJson(std::string_view text)
{
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
        throw InputError(Message("the file is empty"));
    RefuseDeepNesting(text);
    try
    {
        return Json::parse(text, nullptr, true, true);
    }
    catch (const Json::parse_error& error)
    {
        throw InputError(error.byte > text.size() ? Message("the file is cut short")
                                                  : Message("this is not valid JSON"),
                         LineAt(text, error.byte - 1));
    }
    catch (const Json::out_of_range&)
    {
        throw InputError(Message("a number in the file is too large"));
    }
}

std::string JsonText(const Json& json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}
