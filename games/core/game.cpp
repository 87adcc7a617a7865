#include "games/core/game.h"

#include "games/core/rules_history.h"
#include "games/core/support/json.h"
#include "games/core/support/text.h"

#include <utility>

namespace
{
/// A campaign is won here, so that even a perfect player's game ends.
constexpr int kLastLevel = 99;

constexpr int kLongestTickMs = 60'000;
}

Game::Game(Setup setup, int tickMs)
    : m_setup(std::make_shared<Setup>(std::move(setup))),
      m_tickLength(Tune("tick_ms", tickMs, 1, kLongestTickMs))
{
}

Game::Game(Setup setup, int (*tickMsOf)(const Setup&))
    : m_setup(std::make_shared<Setup>(std::move(setup))),
      m_tickLength(Tune("tick_ms", tickMsOf(*m_setup), 1, kLongestTickMs))
{
}

Events Game::Apply(const Command& command)
{
    if (IsOver())
        return {};
    if (PlayerOf(command) >= Players())
        RefuseCommand(CommandText(command));
    if (const auto* steer = std::get_if<Steer>(&command))
        OnSteer(steer->direction, steer->player);
    else
        OnAction(std::get<Action>(command));
    return std::exchange(m_events, {});
}

Events Game::Tick()
{
    if (IsOver())
        return {};
    ++m_ticks;
    OnTick();
    return std::exchange(m_events, {});
}

const Level& Game::CurrentLevel() const
{
    if (m_setup->levels.empty())
        throw InputError(Message("the game has no level"));
    return m_setup->levels[static_cast<std::size_t>(m_levelNumber - 1)];
}

Json Game::State() const
{
    Json state{
        {"tick", m_ticks}, {"ms", Elapsed().count()}, {"score", Score()}, {"status", StatusText(m_status)}};
    Describe(state);
    return state;
}

void Game::OnSteer(Direction direction, int player)
{
    RefuseCommand(CommandText(Steer{direction, player}));
}

void Game::OnAction(const Action& action)
{
    RefuseCommand(CommandText(action));
}

int Game::Tune(const std::string& key, int defaultValue, int lowest, int highest)
{
    const int value = m_setup->tuning.try_emplace(key, defaultValue).first->second;
    if (value < lowest || value > highest)
        throw InputError(Message("the tuning number %s is out of range", Quoted(key)));
    return value;
}

bool Game::EnterNextLevel(const std::function<Level(Seed)>& generate)
{
    m_clearances.push_back({ElapsedInLevel(), m_harmsInLevel});
    return (m_setup->campaign || m_levelNumber < std::ssize(m_setup->levels)) && EnterFurtherLevel(generate);
}

bool Game::EnterFurtherLevel(const std::function<Level(Seed)>& make)
{
    if (m_levelNumber == std::ssize(m_setup->levels))
    {
        if (m_levelNumber >= kLastLevel)
            return false;
        auto longer = std::make_shared<Setup>(*m_setup);
        longer->levels.push_back(make(Random(m_setup->seed, m_setup->levels.size()).Next()));
        m_setup = std::move(longer);
    }
    m_atEndOfLastLevel.reset();  // or each would keep all the earlier ones
    m_atEndOfLastLevel = Clone();
    ++m_levelNumber;
    m_levelStart = m_ticks;
    m_harmsInLevel = 0;
    Report({kLevelEntered});
    return true;
}

void Game::SetPace(Milliseconds tickLength)
{
    m_beforePace = Elapsed();
    m_paceStart = m_ticks;
    m_tickLength = tickLength;
}

std::vector<int> Game::Humans() const
{
    std::vector<int> people;
    for (int player = 0; player < Players(); ++player)
        if (IsHuman(player))
            people.push_back(player);
    return people;
}

void Game::End(Status status)
{
    m_status = status;
    Report({kGameEnded});
}

void Game::Report(const Event& event)
{
    m_harmsInLevel += event.what.tone == Tone::Harm ? 1 : 0;
    m_events.push_back(event);
}

void Game::ReportAt(Cell cell, const EventType& what, int player)
{
    Report({what, FineCentre(cell, CurrentLevel().board.GetSize()), player});
}

std::vector<Result> Game::AllEarned() const
{
    std::vector<Result> results = AlsoEarned();
    if (const std::optional<Result> last = Earned())
        results.push_back(*last);
    return results;
}

std::optional<Result> Game::EarnedSoFar() const
{
    const std::unique_ptr<Game> stopped = Clone();
    if (!IsOver())
        stopped->End(Status::Lost);
    return stopped->Earned();
}

ScoreTable Game::Table() const
{
    if (m_setup->round)  // the contest's id already stands for its rules
        return RoundTable(*m_setup->round, m_setup->levels.at(0));
    return m_setup->history->Under(m_setup->rulesVersion,
                                   m_setup->daily ? DailyTable(*m_setup->daily) : DefaultTable());
}

ScoreTable Game::DefaultTable() const
{
    return m_setup->campaign ? CampaignTable() : TableOf(m_setup->levels.at(0));
}

std::string StatusText(Status status)
{
    constexpr std::array names{"playing", "won", "lost", "draw"};
    return names[static_cast<std::size_t>(status)];
}
