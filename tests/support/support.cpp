#include "tests/support/support.h"

#include "db/score_store.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <thread>

Level LevelOf(std::string_view game, const Lines& lines)
{
    return ReadLevel(Join(lines, "\n"), FindGame(game).syntax);
}

Run RunOn(std::string_view game, const Lines& lines, Seed seed, const Options& options)
{
    return RunOf(game, {LevelOf(game, lines), options, seed});
}

Run RunOf(std::string_view game, const Choice& choice)
{
    return {FindGame(game), MakeSetup(FindGame(game), choice, 1)};
}

GameType WithLevelsReversed(std::string_view game)
{
    GameType later = FindGame(game);
    later.history.rulesOf = [today = later.history](int version) {
        SharedRules rules = today.rulesOf(std::min(version, today.newest));
        if (version > today.newest)
            std::ranges::reverse(rules.levels);
        return rules;
    };
    ++later.history.newest;
    return later;
}

void Play(Run& run, std::string_view line, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        run.Step(ParseCommands(line, run.Type().verbs));
}

void PlayOut(Run& run, Bot& bot, std::int64_t lastTick)
{
    while (!run.GetGame().IsOver() && run.GetGame().Ticks() < lastTick)
        run.Step(bot.Play(run.GetGame(), 0));
}

Run PlayedOut(std::string_view bot, Run run)
{
    std::unique_ptr<Bot> standIn = run.Type().MakeBot(bot);
    Session session(std::move(run), std::move(standIn));
    while (!session.IsOver() && session.GetGame().Ticks() < kMostTicks)
        session.Step();
    return session.GetRun();
}

Status PlayBest(Run& run, std::int64_t lastTick)
{
    PlayOut(run, *run.Type().MakeBot("best"), lastTick);
    return run.GetGame().GetStatus();
}

std::string CheckText(std::string_view game, const Lines& lines)
{
    try
    {
        return FindGame(game).check(LevelOf(game, lines)).Text();
    }
    catch (const InputError& error)
    {
        return std::to_string(error.Line()) + ": " + error.what();
    }
}

std::string ErrorOf(const std::function<void()>& action)
{
    try
    {
        action();
    }
    catch (const std::runtime_error& error)
    {
        return error.what();
    }
    return "no error";
}

boost::test_tools::predicate_result Contains(const std::string& text, std::string_view part)
{
    boost::test_tools::predicate_result result(text.find(part) != std::string::npos);
    result.message() << "the text is: " << text;
    return result;
}

bool Eventually(const std::function<bool()>& holds)
{
    for (int tries = 0; tries < 60'000 && !holds(); ++tries)
        std::this_thread::sleep_for(Milliseconds(1));
    return holds();
}

ScratchFolder::ScratchFolder()
    : m_path(std::filesystem::temp_directory_path() / PathFromUtf8("Игрок é 日本 " + NewUid()))
{
    std::filesystem::create_directories(m_path);
}

ScratchFolder::~ScratchFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::filesystem::path ScratchFolder::operator/(std::string_view name) const
{
    return m_path / PathFromUtf8(name);
}

std::ostream& operator<<(std::ostream& stream, Cell cell)
{
    return stream << '[' << cell.x << ", " << cell.y << ']';
}

std::ostream& operator<<(std::ostream& stream, Status status)
{
    return stream << StatusText(status);
}

std::ostream& operator<<(std::ostream& stream, Direction direction)
{
    return stream << DirectionText(direction);
}

bool operator==(const Message& message, const char* english)
{
    return message.English() == english;
}

std::ostream& operator<<(std::ostream& stream, const Message& message)
{
    return stream << message.English();
}
