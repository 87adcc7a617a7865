// Saves what a game earns, at the moment that it is earned.
#pragma once

#include "db/score_store.h"
#include "forms/play/current_player.h"
#include "games/core/run.h"

/// By player, counted from 0.
using Names = std::map<int, PlayerName>;

/// How a finished game compares with those before it.
struct Comparison
{
    std::optional<ScoreRow> formerBest;
    std::optional<Placing> place;     ///< None if it has earned no score.
    std::optional<std::int64_t> row;  ///< Once it is saved.

    bool IsRecord() const { return formerBest && place && place->rank == 1; }
};

class Scorekeeper
{
public:
    Scorekeeper(Database& database, Settings& settings, const GameType& type)
        : m_database(database), m_player(database, settings), m_type(type)
    {
    }

    /// The best that a person has done. None also in a table of wins, or if the database cannot be read.
    std::optional<ScoreRow> BestIn(const ScoreTable& table) const;

    /// For a game that has not ended, and is kept with that token. After a failure, its next stars or its
    /// score make good.
    void SaveStars(const Game& game, const std::string& token);

    /// Takes the scores of a finished game, and tries to save them. A person without a name here is the
    /// current player.
    void Take(const Run& run, Names names);
    bool HasUnsaved() const { return !m_scores.empty() && !m_last.row; }
    /// Throws StoreError.
    void Save();
    /// Takes no scores, for a game that does not count.
    void Pass();

    const Comparison& Last() const { return m_last; }
    /// Makes this the current player, and the last game theirs. Throws StoreError.
    void GiveName(const PlayerName& player);

private:
    /// So that the standings can tell a pupil who has tried from one who was absent.
    void NoteFailure(const TableId& round);

    Database& m_database;
    CurrentPlayer m_player;
    const GameType& m_type;
    std::vector<NewScore> m_scores;  ///< Of the last game.
    Comparison m_last;
};
