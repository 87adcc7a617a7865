#include "games/core/game.h"

#include "games/core/json.h"
#include "games/core/text.h"

namespace
{
/// A campaign is won here, so that even a perfect player's game ends.
constexpr int kLastLevel = 99;

constexpr int kLongestTickMs = 60'000;

InputError NoSuchCommand(const Command& command)
{
    return InputError("this game has no command " + Quoted(CommandText(command)));
}
}

Game::Game(Setup setup, int tickMs)
    : m_setup(std::move(setup)), m_tickLength(Tune("tick_ms", tickMs, 1, kLongestTickMs))
{
}

Game::Game(Setup setup, int (*tickMsOf)(const Setup&))
    : m_setup(std::move(setup)), m_tickLength(Tune("tick_ms", tickMsOf(m_setup), 1, kLongestTickMs))
{
}

void Game::Apply(const Command& command)
{
    if (IsOver())
        return;
    if (const auto* steer = std::get_if<Steer>(&command))
    {
        if (steer->player >= Players())
            throw NoSuchCommand(command);
        OnSteer(steer->direction, steer->player);
    }
    else if (const auto* drag = std::get_if<Drag>(&command))
        OnDrag(drag->to);
    else
        OnAction(std::get<Action>(command));
}

void Game::Tick()
{
    if (IsOver())
        return;
    ++m_ticks;
    OnTick();
}

const Level& Game::CurrentLevel() const
{
    if (m_setup.levels.empty())
        throw InputError("the game has no level");
    return m_setup.levels[static_cast<std::size_t>(m_levelNumber - 1)];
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
    throw NoSuchCommand(Steer{direction, player});
}

void Game::OnDrag(FinePoint to)
{
    throw NoSuchCommand(Drag{to});
}

void Game::OnAction(const Action& action)
{
    throw NoSuchCommand(action);
}

int Game::Tune(const std::string& key, int usual, int lowest, int highest)
{
    const int value = m_setup.tuning.try_emplace(key, usual).first->second;
    if (value < lowest || value > highest)
        throw InputError("the tuning number " + Quoted(key) + " is out of range");
    return value;
}

bool Game::EnterNextLevel(const std::function<Level(Seed)>& generate)
{
    if (m_levelNumber == std::ssize(m_setup.levels))
    {
        if (!m_setup.campaign || m_levelNumber >= kLastLevel)
            return false;
        m_setup.levels.push_back(generate(Random(m_setup.seed, m_setup.levels.size()).Next()));
    }
    ++m_levelNumber;
    m_levelStart = m_ticks;
    Signal(Cue::NextLevel);
    return true;
}

void Game::Signal(Cue cue)
{
    m_lastCue = cue;
    ++m_cueCount;
}

ScoreTable Game::Table() const
{
    return m_setup.daily ? DailyTable(*m_setup.daily) : UsualTable();
}

ScoreTable Game::UsualTable() const
{
    return m_setup.campaign ? CampaignTable() : TableOf(m_setup.levels.at(0));
}

ScoreTable CampaignTable()
{
    return {"campaign", "All levels"};
}

ScoreTable TableOf(const Level& level)
{
    return {"level:" + level.ContentKey(), level.name.empty() ? "Untitled" : level.name};
}

std::string StatusText(Status status)
{
    constexpr std::array names{"playing", "won", "lost", "draw"};
    return names[static_cast<std::size_t>(status)];
}
