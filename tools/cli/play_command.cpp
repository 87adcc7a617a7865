#include "db/score_store.h"
#include "forms/files/text_files.h"
#include "games/catalogue.h"
#include "games/core/game_code.h"
#include "games/core/replay/replay.h"
#include "games/core/support/json.h"
#include "tools/cli/commands.h"
#include "tools/cli/console_database.h"

namespace
{
/// One game played from the console.
class ConsoleGame
{
public:
    ConsoleGame(const GameType& type, const PlayRequest& request)
        : m_request(request), m_run(type, MakeSetup(type, ChoiceFor(type, request), FreshSeed()))
    {
        if (request.name)
            m_player.emplace(*request.name);
        if (request.bot)
            m_bot = type.MakeBot(*request.bot);
        m_opponent = type.MakeOpponent(m_run.GetGame().GetSetup());
    }

    void Play()
    {
        const Game& game = m_run.GetGame();
        bool isShown = false;
        try
        {
            while (!game.IsOver() && game.Ticks() < m_request.ticks.value_or(kMostTicks))
            {
                isShown = !m_request.quiet;
                if (isShown)
                    PrintState(game);
                if (!Step())
                    break;
                isShown = false;
            }
            SaveScore();
        }
        catch (const std::exception&)
        {
            Record();  // what was played is kept
            throw;
        }
        Record();
        if (!isShown)
            PrintState(game);
    }

private:
    static Choice ChoiceFor(const GameType& type, const PlayRequest& request)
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

    /// Returns false when the input has ended.
    bool Step()
    {
        if (m_bot)
        {
            Step(m_bot->Play(m_run.GetGame()));
            return true;
        }
        std::string line;
        if (!std::getline(std::cin, line))
            return false;
        ++m_lineNumber;
        try
        {
            Step(ParseCommands(DecodeText(line), m_run.Type().verbs));
        }
        catch (const InputError& error)
        {
            throw InputError(Message("line %s of the input: %s", m_lineNumber, CauseOf(error)));
        }
        return true;
    }

    void Step(std::vector<Command> commands)
    {
        if (m_opponent)
            std::ranges::move(m_opponent->Play(m_run.GetGame()), std::back_inserter(commands));
        m_run.Step(commands);
    }

    void Record() const
    {
        if (m_request.recordFile)
            WriteFile(PathFromUtf8(*m_request.recordFile),
                      ReplayText(m_run, m_player ? Credits{{m_player->Text()}} : Credits()));
    }

    void SaveScore() const
    {
        std::vector<Result> results = m_run.GetGame().AllEarned();
        std::erase_if(results, [](const Result& result) { return result.player != 0; });
        if (!m_player || results.empty())
            return;
        const NewScore last{.game = m_run.Type().id,
                            .result = results.back(),
                            .player = *m_player,
                            .replay = ReplayText(m_run),
                            .playedBy = m_bot ? PlayedBy::Bot : PlayedBy::Program};
        results.pop_back();
        ConsoleDatabase database(m_request.dataFolder);
        ScoreStore(database).SaveAll(WithOtherResults(last, results));
    }

    const PlayRequest& m_request;
    Run m_run;
    std::optional<PlayerName> m_player;
    std::unique_ptr<Bot> m_bot;
    std::unique_ptr<Bot> m_opponent;
    std::int64_t m_lineNumber = 0;
};
}

void PrintState(const Game& game)
{
    std::cout << JsonText(game.State()) << '\n' << std::flush;
}

int PlayCommand(const GameType& type, const PlayRequest& request)
{
    ConsoleGame(type, request).Play();
    return 0;
}
