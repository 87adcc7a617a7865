// Games that are not in the score tables yet, kept as replays: unfinished ones, and results that await a
// name.
#pragma once

#include "db/clock.h"
#include "db/database.h"

#include <optional>

struct SuspendedGame
{
    std::string owner;  ///< A token that stays with one run through all its suspensions.
    std::string replay;
};

struct UnsavedResult
{
    std::string uid;  ///< That of the score which it will become.
    UnixTime playedAt;
    std::string replay;
};

class SuspendedStore
{
public:
    explicit SuspendedStore(Database& database) : m_database(database) {}

    /// Each game has room for one.
    void Save(const std::string& game, const SuspendedGame& suspended);
    std::optional<SuspendedGame> Load(const std::string& game) const;
    bool Has(const std::string& game) const;
    /// Leaves a game that another run has suspended since.
    void Discard(const std::string& game, const std::string& owner);

    /// The result takes the place of its owner's unfinished game, in one transaction.
    void SaveResult(const UnsavedResult& result, const std::string& owner);
    /// The oldest first.
    std::vector<UnsavedResult> Results() const;
    void DiscardResult(const std::string& uid);

private:
    Database& m_database;
};
