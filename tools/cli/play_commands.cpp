#include "db/score_store.h"
#include "forms/files/text_files.h"
#include "games/catalogue.h"
#include "games/core/game_code.h"
#include "games/core/replay/timeline.h"
#include "games/core/session.h"
#include "games/core/support/json.h"
#include "tools/cli/commands.h"
#include "tools/cli/console_database.h"

namespace
{
Choice ChoiceFor(const GameType& type, const PlayRequest& request)
{
    if (request.code)
        return ReadGameCode(type, *request.code);
    Choice choice = DefaultChoice(type);
    if (request.levelFile)
        choice.level = LoadPlayableLevel(type, PathFromUtf8(*request.levelFile));
    choice.options = request.options;
    choice.seed = request.seed;
    choice.rulesVersion = request.rulesVersion;
    return choice;
}

/// The line holds the commands of every seat that the computer has not taken.
void StepWith(Session& session, const std::string& line)
{
    const std::int64_t number = session.GetGame().Ticks() + 1;
    const Session::Moves moves = session.Think(session.GetGame());  // first, so that no bot sees the line
    try
    {
        for (const Command& command : ParseCommands(DecodeText(line), session.GetRun().Type().verbs))
            session.Give(command);
    }
    catch (const InputError& error)
    {
        throw InputError(Message("line %s of the input: %s", number, CauseOf(error)));
    }
    session.Step(moves);
}

/// Returns whether the last state has been printed, as it has when the input ends.
bool PlayOn(Session& session, const PlayRequest& request)
{
    while (!session.IsOver() && session.GetGame().Ticks() < request.ticks.value_or(kMostTicks))
    {
        if (!request.quiet)
            PrintState(session.GetGame());
        if (request.bot)
            session.Step();
        else if (std::string line; std::getline(std::cin, line))
            StepWith(session, line);
        else
            return !request.quiet;
    }
    return false;
}

void SaveScore(const Run& run, const PlayerName& player, const PlayRequest& request)
{
    std::vector<Result> results = run.GetGame().AllEarned();
    std::erase_if(results, [](const Result& result) { return result.player != 0; });
    if (results.empty())
    {
        std::cerr << "formcade-cli: no score has been saved, as the game "
                  << (run.GetGame().IsOver() ? "earned none\n" : "has not ended\n");
        return;
    }
    const NewScore last{.game = run.Type().id,
                        .result = results.back(),
                        .player = player,
                        .replay = ReplayText(run),
                        .playedBy = request.bot ? PlayedBy::Bot : PlayedBy::Program};
    results.pop_back();
    ConsoleDatabase database(request.dataFolder);
    ScoreStore(database).SaveAll(WithOtherResults(last, results));
}
}

void PrintState(const Game& game)
{
    std::cout << JsonText(game.State()) << '\n' << std::flush;
}

int PlayCommand(const GameType& type, const PlayRequest& request)
{
    Run run(type, MakeSetup(type, ChoiceFor(type, request), FreshSeed()));
    const std::optional<PlayerName> player(request.name);
    Session session(std::move(run), request.bot ? type.MakeBot(*request.bot) : nullptr);
    const auto record = [&] {
        if (request.recordFile)
            WriteFile(PathFromUtf8(*request.recordFile),
                      ReplayText(session.GetRun(), player ? Credits{{player->Text()}} : Credits()));
    };
    bool isShown = false;
    try
    {
        isShown = PlayOn(session, request);
        if (player)
            SaveScore(session.GetRun(), *player, request);
    }
    catch (const std::exception&)
    {
        record();  // what was played is kept
        throw;
    }
    record();
    if (!isShown)  // last, so that whoever reads it knows that the score is saved
        PrintState(session.GetGame());
    return 0;
}

int VerifyCommand(const std::vector<std::string>& files)
{
    int worst = 0;
    for (const std::string& file : files)
    {
        try
        {
            const Replay replay = ReadReplay(ReadTextFile(PathFromUtf8(file), kLargestReplayInMiB),
                                             WithGamesForPrograms(AllGames()));
            const Run run = PlayBack(replay);
            PrintState(run.GetGame());
            RequireRecordedResult(replay, run.GetGame());
        }
        catch (const WrongResult& error)
        {
            std::cerr << error.In(file).English() << '\n';
            worst = std::max(worst, 1);
        }
        catch (const InputError& error)
        {
            std::cerr << error.In(file).English() << '\n';
            worst = 2;
        }
    }
    return worst;
}
