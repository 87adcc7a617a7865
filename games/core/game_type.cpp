#include "games/core/game_type.h"

#include "games/core/support/resources.h"
#include "games/core/support/text.h"

namespace
{
template <class Items, class Name>
std::string ListOf(const Items& items, Name name)
{
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items)
        names.push_back(std::invoke(name, item));
    return Join(names, ", ");
}
}

int GameType::VersionFor(std::optional<int> asked) const
{
    if (asked && !history.Has(*asked))
        throw InputError(
            Message("%s has no version %s of its rules; the newest is %s", title, *asked, history.newest));
    return asked.value_or(history.newest);
}

const std::vector<Level>& GameType::ShippedLevels(std::optional<int> version) const
{
    const std::vector<std::string_view> files = history.rulesOf(VersionFor(version)).levels;
    const std::lock_guard lock(levelCache->mutex);
    std::vector<Level>& levels = levelCache->byFiles[files];
    while (levels.size() < files.size())
        levels.push_back(ParseLevel(ResourceAt("levels/" + std::string(files[levels.size()]))));
    return levels;
}

std::optional<std::size_t> GameType::IndexIn(int version, const std::string& content) const
{
    const std::vector<Level>& levels = ShippedLevels(version);
    const auto same = std::ranges::find(levels, content, &Level::ContentKey);
    return same == levels.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(same - levels.begin()));
}

std::optional<std::size_t> GameType::PlaceOf(const std::string& content) const
{
    for (int version = history.newest; history.Has(version); --version)
        if (const std::optional<std::size_t> index = IndexIn(version, content))
            return history.PlaceToday(version, *index);
    return std::nullopt;
}

std::vector<ScoreTable> GameType::CurrentTables() const
{
    std::vector<ScoreTable> current = tables(*this);
    for (ScoreTable& table : current)
        table = history.Under(history.newest, table);
    return current;
}

Message GameType::TitleOf(const ScoreTable& table) const
{
    const Message plain = PlainTitle(scores, table);
    // A level that has been replaced shares its name with today's.
    const bool isReplaced = table.id.kind == TableId::Kind::Level &&
                            !IndexIn(history.newest, table.id.subject) && PlaceOf(table.id.subject);
    return history.IsCurrent(table) && !isReplaced
               ? plain
               : Message("%s (rules version %s)", plain, table.id.rulesVersion);
}

const Editing& GameType::GetEditing() const
{
    if (!editing)
        throw InputError(Message("%s has no levels to draw", title));
    return *editing;
}

Level GameType::Generate(Seed seed, Size size, const Options& given, std::optional<int> version) const
{
    if (generate == nullptr)
        throw InputError(Message("%s has no generated levels", title));
    return generate({seed, size, CompleteOptions(given), VersionFor(version)});
}

Size GameType::CellsOf(const Level& level) const
{
    const Size text = level.board.GetSize();
    return {text.width / syntax.textPerCell.width, text.height / syntax.textPerCell.height};
}

Level GameType::ParseLevel(std::string_view text) const
{
    return readText != nullptr ? readText(text) : ReadLevel(text, syntax);
}

const GameType& FindGame(std::string_view id, const GameTypes& games)
{
    const auto found = std::ranges::find(games, Lowercase(id), &GameType::id);
    if (found == games.end())
        throw InputError(
            Message("there is no game %s; choose from %s", Quoted(id), ListOf(games, &GameType::id)));
    return **found;
}

std::vector<ScoreTable> TablesOfShippedLevels(const GameType& type)
{
    std::vector<ScoreTable> tables;
    for (const Level& level : type.ShippedLevels())
        tables.push_back(TableOf(level));
    return tables;
}

GameTypes WithGamesForPrograms(const GameTypes& games)
{
    GameTypes all = games;
    for (const GameType* game : games)
        if (game->forPrograms != nullptr)
            all.push_back(game->forPrograms);
    return all;
}

std::unique_ptr<Bot> GameType::MakeBot(std::string_view name) const
{
    const auto bot = std::ranges::find(bots, name, &BotType::name);
    if (bot == bots.end())
        throw InputError(
            Message("%s has no bot %s; choose from %s", title, Quoted(name), ListOf(bots, &BotType::name)));
    return bot->make();
}

Options GameType::CompleteOptions(const Options& given) const
{
    Options complete;
    for (const OptionType& option : options)
        complete[option.key] = option.defaultValue;
    for (const auto& [key, typed] : given)
    {
        const auto option = std::ranges::find(options, key, &OptionType::key);
        if (option == options.end())
            throw InputError(Message("%s has no option %s", title, Quoted(key)));
        const auto value =
            std::ranges::find_if(option->values, [lower = Lowercase(typed)](const OptionValue& known) {
                return known.key == lower || Lowercase(known.title.English()) == lower;
            });
        if (value == option->values.end())
            throw InputError(Message("%s has no %s %s; choose from %s", title, key, Quoted(typed),
                                     ListOf(option->values, &OptionValue::key)));
        complete[key] = value->key;
    }
    return complete;
}

std::optional<std::size_t> Ladder::RungIn(const Options& options) const
{
    const auto rung = options.contains(option) ? std::ranges::find(rungs, options.at(option)) : rungs.end();
    return rung == rungs.end() ? std::nullopt : std::optional(static_cast<std::size_t>(rung - rungs.begin()));
}

OptionType LevelsOption()
{
    return {"levels",
            Phrase("Length"),
            {{"all", Phrase("All levels in a row")}, {"one", Phrase("One level")}},
            "all",
            "one"};
}

bool RunsThroughLevels(const Options& options)
{
    return options.at("levels") == "all";
}

Options ForOneLevel(const GameType& type, Options options)
{
    if (type.isCampaign != nullptr)
        options["levels"] = "one";
    return options;
}
