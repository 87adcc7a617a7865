// A game's entry in the catalogue: all that shared code knows about it.
#pragma once

#include "games/core/bot.h"
#include "games/core/levels/editing.h"
#include "games/core/levels/level_reader.h"
#include "games/core/programs/protocol.h"
#include "games/core/rules_history.h"
#include "games/core/stars.h"

#include <mutex>

/// For a game whose levels are not boards of text. They are kept in Level::data.
struct OwnFormat
{
    std::size_t largestInMiB = 0;
};

/// A notation that is not text. `read` gives no level if the bytes are text after all.
struct BinaryFormat
{
    std::string extension;
    std::optional<Level> (*read)(std::string_view bytes) = nullptr;
};

/// All that decides a generated level.
struct Recipe
{
    Seed seed = 0;
    Size size;
    Options options;
    int rulesVersion = 1;
};

/// Opponents that are beaten one after another.
struct Ladder
{
    std::string option;              ///< The key of the option that names the opponent.
    std::vector<std::string> rungs;  ///< Its values, the weakest first.
    Options match;                   ///< The other options of a game on the ladder.
    /// From a player's row in the game's first table.
    bool (*hasBeaten)(const ScoreValues&, std::size_t rung) = nullptr;

    /// None if the options name no opponent from the ladder.
    std::optional<std::size_t> RungIn(const Options& options) const;
};

struct GameType
{
    std::string id;
    Phrase title;
    Phrase summary;
    RulesHistory history;

    LevelSyntax syntax;
    std::optional<OwnFormat> ownFormat;
    std::vector<std::string> extensions{"txt"};  ///< Of its level files.
    /// For a game that reads more than `syntax`. Throws InputError.
    Level (*readText)(std::string_view text) = nullptr;
    std::optional<BinaryFormat> binaryFormat;
    /// Throws InputError if the level is malformed.
    Verdict (*check)(const Level&) = nullptr;
    /// Throws InputError if it makes no levels of that size.
    Level (*generate)(const Recipe&) = nullptr;
    std::vector<Size> sizes;       ///< Those on offer for generated levels; the first is the default one.
    bool startsGenerated = false;  ///< A generated level is the default choice.

    /// Whether one game runs through level after level, under those options. Null if it never does.
    bool (*isCampaign)(const Options&) = nullptr;
    std::optional<Editing> editing;

    std::vector<OptionType> options;  ///< Game codes count on their order, so new ones go last.
    /// For a game whose options change its levels: the level to show for them.
    Level (*asPlayed)(Level, const Options&) = nullptr;
    std::vector<VerbSyntax> verbs;  ///< Its commands beyond steering.
    std::unique_ptr<Game> (*start)(Setup) = nullptr;
    std::vector<BotType> bots;  ///< "best" is always among them.
    std::string demoBot = "best";
    /// For a game of several players: the bot for a seat that the computer is to take.
    std::unique_ptr<Bot> (*opponent)(const Setup&, int seat) = nullptr;
    std::optional<Ladder> ladder;

    Protocol protocol;
    /// A game that programs play in place of this one, on the same levels. It is in no catalogue.
    const GameType* forPrograms = nullptr;

    ScoreLayout scores;
    /// The tables to list even while they are empty. CurrentTables gives them their version.
    std::vector<ScoreTable> (*tables)(const GameType&) = nullptr;

    /// For a game that sets no speed limit: the time that any person needs for that result on that level.
    Milliseconds (*leastHumanTime)(const Level&, const ScoreValues&) = nullptr;

    std::optional<StarRules> stars;
    /// Fields of the state that only advise. They may improve without a new version, so no replay is held to
    /// them.
    std::vector<std::string> advice;

    const GameType& PlayedByPrograms() const { return forPrograms == nullptr ? *this : *forPrograms; }

    /// Throws InputError if the game has no levels to draw.
    const Editing& GetEditing() const;

    /// The newest if none is asked for. Throws InputError if there is no such version.
    int VersionFor(std::optional<int> asked) const;

    /// A new level, under those options and the default of each other one. Throws InputError.
    Level Generate(Seed seed, Size size, const Options& given = {}, std::optional<int> version = {}) const;
    /// Throws InputError if the level cannot be played under those options.
    Level AsPlayed(const Level& level, const Options& complete) const
    {
        return asPlayed == nullptr ? level : asPlayed(level, complete);
    }
    /// The size of a board's level, in cells.
    Size CellsOf(const Level& level) const;

    /// Read on first use, and kept. Rules ask for their own version's, and all else for the newest.
    const std::vector<Level>& ShippedLevels(std::optional<int> version = {}) const;
    /// The newest version's, without reading them.
    std::size_t ShippedCount() const { return history.rulesOf(history.newest).levels.size(); }
    /// The place of a level with that ContentKey in one version's list.
    std::optional<std::size_t> IndexIn(int version, const std::string& content) const;
    /// The place in the newest list of a level that any version has shipped.
    std::optional<std::size_t> PlaceOf(const std::string& content) const;

    /// From the text of a level's file. Throws InputError.
    Level ParseLevel(std::string_view text) const;

    /// Throws InputError, naming the bots that there are.
    std::unique_ptr<Bot> MakeBot(std::string_view name) const;

    /// Fills in the default values, and accepts a value's title for its key. Throws InputError.
    Options CompleteOptions(const Options& given) const;

    std::vector<ScoreTable> CurrentTables() const;
    Message TitleOf(const ScoreTable& table) const;

    struct LevelCache
    {
        std::mutex mutex;
        std::map<std::vector<std::string_view>, std::vector<Level>>
            byFiles;  ///< So that versions can share them.
    };
    std::shared_ptr<LevelCache> levelCache = std::make_shared<LevelCache>();
};

using GameTypes = std::vector<const GameType*>;

/// Throws InputError, naming the games that there are.
const GameType& FindGame(std::string_view id, const GameTypes& games);

/// With the games that programs play in their place. Those have replays, but no scores and no contests.
GameTypes WithGamesForPrograms(const GameTypes& games);

/// The `tables` of a game in which each level has its own.
std::vector<ScoreTable> TablesOfShippedLevels(const GameType& type);

/// For a game with a campaign: whether to play all levels in a row, or one as a game of its own.
OptionType LevelsOption();
/// The `isCampaign` of a game that has that option.
bool RunsThroughLevels(const Options& options);
/// The same options for one level, if the game has that choice.
Options ForOneLevel(const GameType& type, Options options);

/// The `generate` of a game whose options and versions make no difference to it.
template <Level (*Make)(Seed, Size)>
Level FromSeedAndSize(const Recipe& recipe)
{
    return Make(recipe.seed, recipe.size);
}

template <class Kind>
std::unique_ptr<Game> StartGame(Setup setup)
{
    return std::make_unique<Kind>(std::move(setup));
}
