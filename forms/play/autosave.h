// Keeps the game in progress in the database, so that closing or a crash loses only a few seconds.
#pragma once

#include "db/kept_game_store.h"
#include "games/core/run.h"

#include <future>

class Autosave
{
public:
    static constexpr std::chrono::seconds kInterval{2};

    struct KeptGame
    {
        Run run;
        std::string owner;
    };

    Autosave(Database& database, const GameType& game) : m_store(database), m_game(game) {}

    /// False also if the database cannot be read.
    bool HasKeptGame() const;

    /// Whether the kept game is another run's, and has something to lose.
    bool KeepsAnothersStake() const;
    /// Throws InputError if none is kept, or if it no longer plays back.
    KeptGame Fetch() const;

    /// Starts on another run. A continued one passes the token that it was kept with.
    void Begin(std::optional<std::string> owner = {});

    const std::string& Owner() const { return m_owner; }
    bool HasChanged(const Run& run) const;

    /// Saves on another thread, unless nothing has changed or the last save is still under way.
    /// A failure is left for the next save to make good, or for SaveNow to report.
    void SaveSoon(const Run& run);

    /// Throws StoreError.
    void SaveNow(const Run& run);

    /// The run has ended with nothing earned, or the player has given it up. Throws StoreError.
    void Discard();

    /// The run has earned a result, which is kept until it is saved as a score or declined. If the database
    /// fails, it is returned all the same, as saving it will tell why.
    UnsavedResult KeepResult(const Run& run);
    /// Throws StoreError.
    void DiscardResult(const UnsavedResult& result) { m_store.DiscardResult(result.uid); }

private:
    using Position = std::pair<std::int64_t, std::size_t>;

    static Position PositionOf(const Run& run) { return {run.GetGame().Ticks(), run.Log().size()}; }
    void AwaitSave();

    KeptGameStore m_store;
    const GameType& m_game;
    std::string m_owner;
    bool m_isStored = false;
    Position m_saved;
    std::future<void> m_saving;
};
