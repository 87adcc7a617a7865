// The base of every game's rules: level + seed + commands -> state.
#pragma once

#include "games/core/command.h"
#include "games/core/score.h"
#include "games/core/setup.h"

#include <chrono>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>

using Json = nlohmann::ordered_json;
using Milliseconds = std::chrono::milliseconds;

enum class Status
{
    Playing,
    Won,
    Lost,
    Draw
};

/// A moment in play that is worth a sound.
enum class Cue
{
    Collect,
    Hurt,
    NextLevel
};

class Game
{
public:
    virtual ~Game() = default;
    virtual std::unique_ptr<Game> Clone() const = 0;

    /// Takes effect at once. Throws InputError, changing nothing, if the game has no such command.
    /// Neither this nor Tick does anything once the game is over.
    void Apply(const Command& command);
    void Tick();

    Status GetStatus() const { return m_status; }
    bool IsOver() const { return m_status != Status::Playing; }
    std::int64_t Ticks() const { return m_ticks; }
    std::int64_t TicksInLevel() const { return m_ticks - m_levelStart; }
    Milliseconds TickLength() const { return m_tickLength; }
    Milliseconds Elapsed() const { return m_ticks * m_tickLength; }
    Milliseconds ElapsedInLevel() const { return TicksInLevel() * m_tickLength; }
    const Setup& GetSetup() const { return m_setup; }

    /// From 1.
    int LevelNumber() const { return m_levelNumber; }
    const Level& CurrentLevel() const;

    /// The count grows with every cue, so a listener can tell when there is a new one.
    int CueCount() const { return m_cueCount; }
    Cue LastCue() const { return m_lastCue; }

    virtual std::int64_t Score() const = 0;

    /// Whether a person steers this player: 0, or 1 in a game for two.
    virtual bool IsHuman(int player) const { return player == 0; }

    /// What a person means by pointing at that cell, if anything.
    virtual std::optional<Steer> SteerToward(Cell /*target*/) const { return std::nullopt; }

    /// The table that this game plays for.
    ScoreTable Table() const;

    /// What a finished game has earned for that table, if anything.
    virtual std::optional<Result> Earned() const = 0;

    /// What `formcade-cli play` prints.
    Json State() const;

protected:
    Game(Setup setup, int tickMs);

    /// For a game whose options set its speed.
    Game(Setup setup, int (*tickMsOf)(const Setup&));
    Game(const Game&) = default;

    virtual void OnSteer(Direction direction, int player);
    virtual void OnDrag(FinePoint to);
    virtual void OnAction(const Action& action);
    virtual void OnTick() = 0;
    virtual void Describe(Json& state) const = 0;
    virtual int Players() const { return 1; }

    /// The table, unless this is a daily challenge. By default it is the campaign's, or the level's own.
    virtual ScoreTable UsualTable() const;

    /// A number that the game plays by. It is recorded in the setup, and a replay's own value wins over
    /// `usual`, so that a later change of balance leaves old replays alone.
    int Tune(const std::string& key, int usual, int lowest, int highest);

    /// Moves on to the next level; a campaign generates it when the listed ones are used up.
    /// Returns false if there is none.
    bool EnterNextLevel(const std::function<Level(Seed)>& generate);

    void End(Status status) { m_status = status; }
    void Signal(Cue cue);

private:
    Setup m_setup;
    Milliseconds m_tickLength{};
    Status m_status = Status::Playing;
    std::int64_t m_ticks = 0;
    std::int64_t m_levelStart = 0;
    int m_levelNumber = 1;
    int m_cueCount = 0;
    Cue m_lastCue = Cue::Collect;
};

/// Gives a game's class its Clone.
template <class Derived>
class CloneableGame : public Game
{
public:
    std::unique_ptr<Game> Clone() const final
    {
        return std::make_unique<Derived>(static_cast<const Derived&>(*this));
    }

protected:
    using Game::Game;
};

/// The table of one level, keyed by its content.
ScoreTable TableOf(const Level& level);
ScoreTable CampaignTable();
std::string StatusText(Status status);
