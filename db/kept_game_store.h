// Games that are not in the score tables yet, kept as replays: unfinished ones, and the results that 1.1.0
// left without a name.
#pragma once

#include "db/database.h"

#include <optional>

struct StoredGame
{
    std::string owner;  ///< A token that stays with one run however often it is kept.
    std::string replay;
};

struct UnsavedResult
{
    std::string uid;  ///< That of the score which it will become.
    UnixTime playedAt;
    std::string replay;
};

class KeptGameStore
{
public:
    /// It sees that player's games, and those that were kept before games had players.
    explicit KeptGameStore(Database& database, std::string nameKey = {})
        : m_database(database), m_nameKey(std::move(nameKey))
    {
    }

    /// A player has room for one of each game. A run stays with the player who first kept it.
    void Save(const std::string& game, const StoredGame& kept);
    std::optional<StoredGame> Load(const std::string& game) const;
    bool Has(const std::string& game) const;
    /// Leaves a game that another run has kept since.
    void Discard(const std::string& game, const std::string& owner);

    /// The oldest first.
    std::vector<UnsavedResult> Results() const;
    void DiscardResult(const std::string& uid);

private:
    Database& m_database;
    std::string m_nameKey;
};
