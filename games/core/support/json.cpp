#include "games/core/support/json.h"

#include "games/core/support/failure.h"

#include <algorithm>

namespace
{
constexpr std::size_t kDeepest = 32;
constexpr int kMostKeys = 2000;

int LineAt(std::string_view text, std::size_t offset)
{
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// Copying or printing a JSON value recurses, and an object that keeps its order is searched for each new
/// key. So both are limited before there is a value.
void RequireModestShape(std::string_view text)
{
    std::vector<int> keys;  // of each object or array that is open
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i)
    {
        if (text[i] == '"')
            inString = !inString;
        else if (inString)
            i += text[i] == '\\' ? 1U : 0U;
        else if (text[i] == '/')  // a quote in a comment begins no string
            i = std::min(text.size(), text.substr(i).starts_with("/*") ? text.find("*/", i + 2)
                                                                       : text.find_first_of("\r\n", i) - 1) +
                1;
        else if (text[i] == '[' || text[i] == '{')
            keys.push_back(0);
        else if ((text[i] == ']' || text[i] == '}') && !keys.empty())
            keys.pop_back();
        else if (text[i] == ':' && !keys.empty() && ++keys.back() > kMostKeys)
            throw InputError(Message("an object in the JSON has more than the limit of %s keys", kMostKeys),
                             LineAt(text, i));
        if (keys.size() > kDeepest)
            throw InputError(Message("the JSON is nested more than %s levels deep", kDeepest),
                             LineAt(text, i));
    }
}
}

Json ParseJson(std::string_view text)
{
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
        throw InputError(Message("the file is empty"));
    RequireModestShape(text);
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
