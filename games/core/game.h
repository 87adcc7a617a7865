// The base of every game's rules: rules version + level + seed + commands -> state.
#pragma once

#include "games/core/command.h"
#include "games/core/event.h"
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

/// How a level of a campaign was cleared.
struct Clearance
{
    Milliseconds time{};
    int harms = 0;  ///< The harmful events in it, such as lost lives.
};

class Game
{
public:
    virtual ~Game() = default;
    virtual std::unique_ptr<Game> Clone() const = 0;

    /// Takes effect at once. Throws InputError, changing nothing, if the game has no such command.
    /// This and Tick return what happened, and do nothing once the game is over.
    Events Apply(const Command& command);
    Events Tick();

    Status GetStatus() const { return m_status; }
    bool IsOver() const { return m_status != Status::Playing; }
    std::int64_t Ticks() const { return m_ticks; }
    std::int64_t TicksInLevel() const { return m_ticks - m_levelStart; }
    Milliseconds TickLength() const { return m_tickLength; }
    Milliseconds Elapsed() const { return m_beforePace + (m_ticks - m_paceStart) * m_tickLength; }
    Milliseconds ElapsedInLevel() const { return TicksInLevel() * m_tickLength; }
    int HarmsInLevel() const { return m_harmsInLevel; }
    const Setup& GetSetup() const { return *m_setup; }

    /// From 1.
    int LevelNumber() const { return m_levelNumber; }
    /// The same, but counted from the campaign's first level even if this game began at a later one.
    int CampaignLevel() const { return m_setup->levelsSkipped + m_levelNumber; }
    const Level& CurrentLevel() const;

    /// One for each level that has been left behind, in order.
    const std::vector<Clearance>& Clearances() const { return m_clearances; }
    /// For showing: the game as it stood when the last level was cleared. Null in the first level.
    const Game* AtEndOfLastLevel() const { return m_atEndOfLastLevel.get(); }

    virtual std::int64_t Score() const = 0;

    /// Whether giving the game up now would lose something that the player has earned or made.
    virtual bool HasStake() const { return Score() > 0; }
    /// Whether the end is good news for the people who play.
    virtual bool IsVictory() const { return m_status == Status::Won; }
    virtual int Players() const { return 1; }
    /// Whether a person steers this player, counted from 0.
    virtual bool IsHuman(int player) const { return player == 0; }
    /// The players whom people steer, in order.
    std::vector<int> Humans() const;

    /// What a person means by pointing at that cell, if anything.
    virtual std::optional<Steer> SteerToward(Cell /*target*/) const { return std::nullopt; }

    /// Whether that key would move the piece. One that would not yields to an older key that is still down.
    virtual bool CanGo(const Steer& /*steer*/) const { return true; }

    /// Whether two keys that are held at right angles both count. Otherwise only the newer does.
    virtual bool TakesDiagonals() const { return false; }

    /// The table that this game plays for.
    ScoreTable Table() const;

    /// What a finished game has earned for that table, if anything.
    virtual std::optional<Result> Earned() const = 0;
    /// The further results of a game that earns several, such as one for each round.
    virtual std::vector<Result> AlsoEarned() const { return {}; }
    /// Those, and last the one of Earned.
    std::vector<Result> AllEarned() const;
    /// For a game of one player. Like Earned, but one that is not over counts as lost at this moment.
    std::optional<Result> EarnedSoFar() const;

    template <class Kind>
    const Kind& As() const
    {
        return dynamic_cast<const Kind&>(*this);
    }

    /// What `formcade-cli play` prints.
    Json State() const;

protected:
    Game(Setup setup, int tickMs);

    /// For a game whose options set its speed.
    Game(Setup setup, int (*tickMsOf)(const Setup&));
    Game(const Game&) = default;

    virtual void OnSteer(Direction direction, int player);
    virtual void OnAction(const Action& action);
    virtual void OnTick() = 0;
    virtual void Describe(Json& state) const = 0;
    /// The table, unless this is a daily challenge or a contest. By default it is the campaign's, or the
    /// level's own.
    virtual ScoreTable DefaultTable() const;

    /// For the merit of a game whose results are often equal: in a contest the faster one is ahead.
    std::int64_t TieBreak(Milliseconds time) const { return m_setup->round ? time.count() : 0; }

    /// For constructors: a number that the game plays by. It is recorded in the setup, and a replay's own
    /// value wins over `defaultValue`, so that a later change of balance leaves old replays alone. Add no
    /// keys: a code does not carry them, and an old replay would take a new key's new default. Rules is the
    /// place for a number that changes.
    int Tune(const std::string& key, int defaultValue, int lowest, int highest);

    /// Counts the level as cleared, and moves on to the next; a campaign generates it when the listed ones
    /// are used up. Returns false if there is none.
    bool EnterNextLevel(const std::function<Level(Seed)>& generate);
    /// Moves on to another level whether or not this is a campaign, as for another round. Returns false at
    /// the limit of levels.
    bool EnterFurtherLevel(const std::function<Level(Seed)>& make);
    /// Gives the level that has just been entered another tick length.
    void SetPace(Milliseconds tickLength);

    /// For a game in which a level can be begun again, and that be undone.
    void SetLevelStart(std::int64_t tick) { m_levelStart = tick; }

    void End(Status status);
    void Report(const Event& event);

    /// For an event in a cell of the level's board.
    void ReportAt(Cell cell, const EventType& what, int player = 0);

private:
    std::shared_ptr<Setup> m_setup;  ///< Clones share it, so it is replaced and never changed.
    Milliseconds m_tickLength{};
    Status m_status = Status::Playing;
    std::int64_t m_ticks = 0;
    std::int64_t m_paceStart = 0;  ///< The tick since which the tick length has held.
    Milliseconds m_beforePace{};
    std::int64_t m_levelStart = 0;
    int m_levelNumber = 1;
    int m_harmsInLevel = 0;
    std::vector<Clearance> m_clearances;
    std::shared_ptr<const Game> m_atEndOfLastLevel;
    Events m_events;  ///< Of the Apply or Tick that is under way.
};

/// Gives a game's class its Clone.
template <class Derived, class Base = Game>
class CloneableGame : public Base
{
public:
    std::unique_ptr<Game> Clone() const override
    {
        return std::make_unique<Derived>(static_cast<const Derived&>(*this));
    }

protected:
    using Base::Base;
};

std::string StatusText(Status status);
