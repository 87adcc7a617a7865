// Unfinished games, one of each kind, kept as replays.
#pragma once

#include "db/database.h"

#include <optional>

struct SuspendedGame
{
    std::string owner;  ///< A token that stays with one run through all its suspensions.
    std::string replay;
};

class SuspendedStore
{
public:
    explicit SuspendedStore(Database& database) : m_database(database) {}

    void Save(const std::string& game, const SuspendedGame& suspended);
    std::optional<SuspendedGame> Load(const std::string& game) const;
    bool Has(const std::string& game) const;

    /// Leaves a game that another run has suspended since.
    void Discard(const std::string& game, const std::string& owner);

private:
    Database& m_database;
};
