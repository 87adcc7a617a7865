#include "games/core/game_type.h"

#include "games/core/resources.h"
#include "games/core/text.h"

namespace
{
template <class Items, class Name>
std::string ListOf(const Items& items, Name name)
{
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items)
        names.push_back(item.*name);
    return Join(names, ", ");
}
}

std::vector<Level> GameType::ShippedLevels() const
{
    std::vector<Level> levels;
    for (const Resource& file : ResourcesUnder("levels/" + id + "/"))
        if (file.path.ends_with(".txt"))
            levels.push_back(ReadLevel(file.bytes, syntax));
    return levels;
}

std::unique_ptr<Bot> GameType::MakeBot(std::string_view name) const
{
    const auto bot = std::ranges::find(bots, name, &BotType::name);
    if (bot == bots.end())
        throw InputError(title + " has no bot " + Quoted(name) + "; choose from " +
                         ListOf(bots, &BotType::name));
    return bot->make();
}

Options GameType::CompleteOptions(const Options& given) const
{
    Options complete;
    for (const OptionType& option : options)
        complete[option.key] = option.usual;
    for (const auto& [key, typed] : given)
    {
        const auto option = std::ranges::find(options, key, &OptionType::key);
        if (option == options.end())
            throw InputError(title + " has no option " + Quoted(key));
        const auto value =
            std::ranges::find_if(option->values, [lower = Lowercase(typed)](const OptionValue& known) {
                return known.key == lower || Lowercase(known.title) == lower;
            });
        if (value == option->values.end())
            throw InputError(title + " has no " + key + " " + Quoted(typed) + "; choose from " +
                             ListOf(option->values, &OptionValue::key));
        complete[key] = value->key;
    }
    return complete;
}
