// formcade-cli: the games with no window. This file reads the command line.
#include "forms/files/text_files.h"
#include "games/catalogue.h"
#include "games/core/support/text.h"
#include "tools/cli/commands.h"

#include <CLI/CLI.hpp>
#include <boost/nowide/args.hpp>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace
{
constexpr int kFailure = 2;

/// Every value on the command line, whichever subcommand takes it.
struct Arguments
{
    std::string game;
    std::vector<std::string> files;
    std::optional<std::string> seed;
    std::optional<std::string> size;
    std::optional<std::string> difficulty;
    std::vector<std::string> options;
    PlayRequest play;
    ScoresRequest scores;
    std::string standingsName;
    MergeExtras extras;
    TournamentRequest tournament;
    int ms = 100;
    int status = 0;
};

/// `options`, with each KEY=VALUE set in it.
Options OptionsIn(const std::vector<std::string>& typed, Options options = {})
{
    for (const std::string& option : typed)
    {
        const std::size_t equals = option.find('=');
        if (equals == std::string::npos)
            throw InputError(Message("--option takes KEY=VALUE, not %s", Quoted(option)));
        options[option.substr(0, equals)] = option.substr(equals + 1);
    }
    return options;
}

void AddRulesFlags(CLI::App& command, Arguments& given, const std::string& help)
{
    command.add_option("--option", given.options, help)->type_name("KEY=VALUE")->allow_extra_args(false);
    command.add_option("--rules-version", given.play.rulesVersion, "An earlier version of the rules")
        ->type_name("N");
}

void AddLevelCommands(CLI::App& app, Arguments& given)
{
    CLI::App* check = app.add_subcommand("check", "Say whether level files can be played");
    check->add_option("GAME", given.game)->required();
    check->add_option("FILE", given.files)->required();
    check->callback([&] { given.status = CheckCommand(FindGame(given.game), ExpandWildcards(given.files)); });

    CLI::App* map = app.add_subcommand("map", "Print Cure's reading of a GeoJSON or TopoJSON map");
    map->add_option("FILE", given.files)->required()->expected(1);
    map->callback([&] { given.status = MapCommand(given.files.front()); });

    CLI::App* generate = app.add_subcommand("generate", "Write a playable level to standard output");
    generate->add_option("GAME", given.game)->required();
    generate->add_option("--seed", given.seed, "The same seed gives the same level")
        ->type_name("N")
        ->required();
    generate->add_option("--size", given.size, "In cells")->type_name("WxH");
    AddRulesFlags(*generate, given, "One of the game's options");
    generate->callback([&] {
        given.status = GenerateCommand(FindGame(given.game), ParseSeed(given.seed.value_or("")), given.size,
                                       OptionsIn(given.options), given.play.rulesVersion);
    });
}

void CompletePlayRequest(Arguments& given)
{
    if (given.seed)
        given.play.seed = ParseSeed(*given.seed);
    if (given.difficulty)
        given.play.options["difficulty"] = *given.difficulty;
    given.play.options = OptionsIn(given.options, given.play.options);
}

std::string CommandsHelp()
{
    std::string help = "A piece is steered by up, down, left and right. These games have more commands:";
    for (const GameType* game : AllGames())
    {
        std::vector<std::string> verbs;
        for (const VerbSyntax& verb : game->verbs)
            verbs.push_back(
                std::string(verb.blank.verb) +
                (verb.blank.arguments.empty() ? "" : " (" + std::string(verb.needs.English()) + ")"));
        if (!verbs.empty())
            help += "\n  " + game->id + ": " + Join(verbs, ", ");
    }
    return help;
}

void AddPlayCommands(CLI::App& app, Arguments& given)
{
    CLI::App* play =
        app.add_subcommand("play", "Play a game: a line of JSON out, a line of commands in, each tick");
    play->footer(CommandsHelp());
    play->add_option("GAME", given.game)->required();
    play->add_option("--level", given.play.levelFile, "Play this one level")->type_name("FILE");
    play->add_option("--seed", given.seed, "The same seed gives the same game")->type_name("N");
    play->add_option("--difficulty", given.difficulty, "easy, normal or hard")->type_name("D");
    AddRulesFlags(*play, given, "Another of the game's options");
    play->add_option("--code", given.play.code, "Play the game that has this code")
        ->type_name("CODE")
        ->excludes("--level", "--seed", "--difficulty", "--option", "--rules-version");
    play->add_option("--bot", given.play.bot, "Let a bot play, such as best")->type_name("NAME");
    play->add_option("--ticks", given.play.ticks, "Stop after this many")
        ->check(CLI::Range(std::int64_t{0}, INT64_MAX).description(""));
    play->add_flag("--quiet", given.play.quiet, "Print only the last state");
    play->add_option("--record", given.play.recordFile, "Write the replay")->type_name("FILE");
    play->add_option("--name", given.play.name, "Save a finished game's score under this name")
        ->type_name("PLAYER");
    play->add_option("--data-dir", given.play.dataFolder, "Where the database is")->type_name("DIR");
    play->callback([&] {
        CompletePlayRequest(given);
        given.status = PlayCommand(FindGame(given.game), given.play);
    });

    CLI::App* verify = app.add_subcommand("verify", "Play replays again, and check their recorded results");
    verify->add_option("REPLAY", given.files)->required();
    verify->callback([&] { given.status = VerifyCommand(ExpandWildcards(given.files)); });
}

void AddOutputFlags(CLI::App& command, Output& output)
{
    command.add_option("--format", output.format)->check(CLI::IsMember({"table", "csv", "json"}));
    command.add_option("--output", output.file, "Write to this file, in UTF-8, whatever the shell")
        ->type_name("FILE");
}

void AddScoreCommands(CLI::App& app, Arguments& given)
{
    CLI::App* scores = app.add_subcommand("scores", "List the best ten of each table");
    scores->add_option("GAME", given.scores.game);
    scores->add_flag("--all", given.scores.all, "List every score");
    scores->add_flag("--best", given.scores.best, "Only each player's best; equal results share a rank");
    AddOutputFlags(*scores, given.scores.output);
    scores->add_option("--data-dir", given.scores.dataFolder, "Where the database is")->type_name("DIR");
    scores->callback([&] { given.status = ScoresCommand(given.scores); });

    CLI::App* merge =
        app.add_subcommand("merge", "Add the scores of backups, of results, or of folders of them");
    merge->add_option("FILE", given.files)->required();
    merge->add_flag("--with-deleted", given.extras.restoresDeleted,
                    "Bring back scores that were deleted here");
    merge->add_flag("--with-corrections", given.extras.takesCorrections,
                    "Take a backup's corrections and seasons");
    merge->add_option("--data-dir", given.scores.dataFolder, "Where the database is")->type_name("DIR");
    merge->callback([&] {
        given.status = MergeCommand(ExpandWildcards(given.files), given.extras, given.scores.dataFolder);
    });

    CLI::App* standings = app.add_subcommand("standings", "Print the standings of a contest or a season");
    standings->add_option("NAME", given.standingsName, "Its name, or its id")->required();
    AddOutputFlags(*standings, given.scores.output);
    standings->add_option("--data-dir", given.scores.dataFolder, "Where the database is")->type_name("DIR");
    standings->callback([&] {
        given.status = StandingsCommand(given.standingsName, given.scores.output, given.scores.dataFolder);
    });
}

void AddTournamentCommand(CLI::App& app, Arguments& given)
{
    TournamentRequest& request = given.tournament;
    CLI::App* command = app.add_subcommand("tournament", "Let bots play a game, and print the standings");
    command->footer("The programs run with your rights. Read a pupil's program before you run it.");
    command->add_option("GAME", given.game)->required();
    command
        ->add_option("--bot", request.bots, "A program to run, or the name of a built-in bot, such as best")
        ->type_name("NAME=COMMAND");
    command->add_option("--bots", request.botFolders, "Enter each .py, .jar and executable in it")
        ->type_name("FOLDER");
    command->add_option("--level", request.levelFiles, "The levels, instead of the game's own")
        ->type_name("FILE");
    command->add_option("--option", given.options, "One of the game's options")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    command->add_option("--games", request.games, "For each pair in Tron; otherwise the number of seeds")
        ->check(CLI::Range(1, 100'000))
        ->capture_default_str();
    command->add_option("--seed", given.seed, "The first seed, 1 by default. Pick one that no bot can know")
        ->type_name("N");
    command->add_option("--ms", request.ms, "Time for a move: 1000, or 5000 in the maze")
        ->check(CLI::Range(1, 600'000));
    command->add_option("--moves", request.moves, "Stop a game after this many: 20000, or 2000 in the maze")
        ->check(CLI::Range(1, 200'000));
    command->add_option("--record", request.recordFolder, "Write each game's replay and log there")
        ->type_name("DIR");
    AddOutputFlags(*command, request.output);
    command->callback([&] {
        request.levelFiles = ExpandWildcards(request.levelFiles);
        request.options = OptionsIn(given.options);
        request.firstSeed = ParseSeed(given.seed.value_or("1"));
        given.status = TournamentCommand(FindGame(given.game), request);
    });
}

void AddTronBotCommand(CLI::App& app, Arguments& given)
{
    CLI::App* bot =
        app.add_subcommand("tron-bot", "Play Tron's Champion over the 2010 Google AI Challenge protocol");
    bot->add_option("--ms", given.ms, "Time for a move")
        ->check(CLI::Range(1, 600'000))
        ->capture_default_str();
    bot->callback([&] { given.status = TronBotCommand(Milliseconds(given.ms)); });
}

int RunCommandLine(int count, char** words)
{
    CLI::App app("Formcade's games with no window, for level authors and bot writers.", "formcade-cli");
    app.set_version_flag("--version", "formcade-cli " FORMCADE_VERSION);
    app.allow_windows_style_options(false);
    app.require_subcommand(0, 1);
    Arguments given;
    AddLevelCommands(app, given);
    AddPlayCommands(app, given);
    AddScoreCommands(app, given);
    AddTournamentCommand(app, given);
    AddTronBotCommand(app, given);
    try
    {
        app.parse(count, words);
    }
    catch (const CLI::ParseError& error)
    {
        return app.exit(error) == 0 ? 0 : kFailure;
    }
    if (app.get_subcommands().empty())
        throw InputError(Message("a subcommand is needed; --help lists them"));
    if (!std::cout.flush())
        throw std::runtime_error("cannot write to standard output");
    return given.status;
}

#ifdef _WIN32
/// The same bytes as on Linux, whether they go to a console, a pipe or a file. The console outlives the
/// program, so it gets its own code page back, after Ctrl+C too.
void WriteUtf8UntilExit()
{
    static const UINT original = GetConsoleOutputCP();
    static constexpr auto restore = [] {
        std::cout.flush();
        SetConsoleOutputCP(original);
    };
    std::atexit(restore);
    SetConsoleCtrlHandler(
        [](DWORD /*signal*/) -> BOOL {
            SetConsoleOutputCP(original);
            return FALSE;
        },
        TRUE);
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
}
#endif
}

int main(int count, char** words)
{
#ifdef _WIN32
    WriteUtf8UntilExit();
#endif
    try
    {
        const boost::nowide::args utf8(count, words);
        return RunCommandLine(count, words);
    }
    catch (const std::exception& error)
    {
        std::cerr << "formcade-cli: " << CauseOf(error).English() << '\n';
        return kFailure;
    }
}
