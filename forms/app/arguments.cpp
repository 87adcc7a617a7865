#include "forms/app/arguments.h"

#include "db/database.h"
#include "games/core/choice.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <CLI/CLI.hpp>
#include <boost/nowide/args.hpp>

std::variant<Arguments, Answer> ReadArguments(int count, char** words, const GameTypes& games)
{
    const boost::nowide::args utf8(count, words);
    std::optional<std::string> subject;
    std::optional<std::string> level;
    std::optional<std::string> seed;
    std::optional<std::string> dataFolder;
    CLI::App app("A collection of small games. With no game, it opens the launcher.", "formcade");
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "formcade " FORMCADE_VERSION);
    app.add_option("GAME_OR_FILE", subject,
                   "A game's id, such as maze, or a file: a replay, a contest or results");
    app.add_option("--level", level, "Play this one level of the game")->type_name("FILE");
    app.add_option("--seed", seed, "The same seed gives the same game")->type_name("N");
    app.add_option("--data-dir", dataFolder, "Where scores and settings are kept")->type_name("DIR");
    try
    {
        app.parse(count, words);
        Arguments arguments{.dataFolder = dataFolder ? PathFromUtf8(*dataFolder) : DefaultDataFolder()};
        if (subject)
        {
            const bool isGame = std::ranges::count(games, Lowercase(*subject), &GameType::id) > 0;
            if (!isGame && (subject->find_first_of("./\\") != std::string::npos ||
                            std::filesystem::exists(PathFromUtf8(*subject))))
                arguments.document = PathFromUtf8(*subject);
            else
                arguments.game = &FindGame(*subject, games);
        }
        if (level && arguments.game == nullptr)
            throw InputError(Message("--level needs a game, as in: formcade maze --level FILE"));
        if (level)
            arguments.level = PathFromUtf8(*level);
        if (seed)
            arguments.seed = ParseSeed(*seed);
        return arguments;
    }
    catch (const CLI::CallForHelp&)
    {
        return Answer{app.help()};
    }
    catch (const CLI::CallForVersion&)
    {
        return Answer{app.version() + "\n"};
    }
    catch (const std::runtime_error& error)
    {
        return Answer{std::string("formcade: ") + error.what() + "\n", 2};
    }
}
