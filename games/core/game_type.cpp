#include "games/core/game_type.h"

#include "games/core/files.h"
#include "games/core/resources.h"
#include "games/core/text.h"

namespace
{
constexpr std::size_t kLargestLevelInMiB = 1;

Level LevelFrom(const GameType& type, std::string_view bytes)
{
    return type.ownFormat ? type.ownFormat->read(bytes) : ReadLevel(bytes, type.syntax);
}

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

const std::vector<Level>& GameType::ShippedLevels() const
{
    std::call_once(levelCache->once, [this] {
        for (const Resource& file : ResourcesUnder("levels/" + id + "/"))
            levelCache->levels.push_back(LevelFrom(*this, file.bytes));
    });
    return levelCache->levels;
}

const Editing& GameType::GetEditing() const
{
    if (!editing)
        throw InputError(title + " has no levels to draw");
    return *editing;
}

Size GameType::CellsOf(const Level& level) const
{
    const Size text = level.board.GetSize();
    return {text.width / syntax.textPerCell.width, text.height / syntax.textPerCell.height};
}

Level GameType::ReadLevelFile(const std::filesystem::path& path) const
{
    Level level = LevelFrom(*this, ReadFile(path, ownFormat ? ownFormat->largestInMiB : kLargestLevelInMiB));
    if (level.name.empty())
        level.name = DecodeText(PathToUtf8(path.stem()));
    return level;
}

std::vector<ScoreTable> TablesOfShippedLevels(const GameType& type)
{
    std::vector<ScoreTable> tables;
    for (const Level& level : type.ShippedLevels())
        tables.push_back(TableOf(level));
    return tables;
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
