// Keeps the game in progress in the database, so that closing or a crash loses only a few seconds.
#pragma once

#include "db/kept_game_store.h"
#include "forms/play/current_player.h"
#include "games/core/run.h"

#include <future>

class Autosave
{
public:
    struct KeptGame
    {
        Run run;
        std::string owner;
    };

    Autosave(Database& database, Settings& settings, const GameType& game)
        : m_database(database), m_player(database, settings), m_game(game)
    {
    }

    /// False also if the database cannot be read.
    bool HasKeptGame() const;

    /// Whether the kept game is another run's, and has something to lose.
    bool KeepsAnothersStake() const;
    /// Throws InputError if none is kept, or if it no longer plays back.
    KeptGame Fetch() const;

    /// Starts on another run. A continued one passes the token that it was kept with.
    void Begin(std::optional<std::string> owner = {});
    const std::string& Token() const { return m_owner; }
    /// The run has ended, or the player has left it: nothing of it is kept, unless it is
    /// the one with that token.
    void GiveUp(const std::optional<std::string>& unless = {});
    /// A save in the background holds the database, and another write must not race it for the lock.
    void AwaitSave();

    bool HasChanged(const Run& run) const { return m_saved != PositionOf(run); }
    void Pass(std::chrono::microseconds time) { m_sinceSave += time; }
    /// Saves every two seconds, and at once when play has stopped. It does that on another thread, and not
    /// while the last save is still under way. A failure is left for the next save to make good, or for
    /// SaveNow to report.
    void SaveIfDue(const Run& run, bool hasStopped);
    /// Throws StoreError.
    void SaveNow(const Run& run);

private:
    using Position = std::pair<std::int64_t, std::size_t>;

    static Position PositionOf(const Run& run) { return {run.GetGame().Ticks(), run.Log().size()}; }
    KeptGameStore Store() const { return KeptGameStore(m_database, m_player.Name().Key()); }

    Database& m_database;
    CurrentPlayer m_player;
    const GameType& m_game;
    std::string m_owner;
    bool m_isStored = false;
    Position m_saved;
    std::chrono::microseconds m_sinceSave{};
    std::future<void> m_saving;
};
