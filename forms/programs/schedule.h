// Who plays whom, and where, in each game of a tournament.
#pragma once

#include "forms/programs/bout.h"

struct TournamentPlan
{
    const GameType* game = nullptr;  ///< The one that programs play.
    std::vector<Entrant> entrants;
    std::vector<LevelChoice> levels;  ///< Without any, the game's own are taken in turn.
    Options options;
    int games = 10;  ///< For each pair in a duel, and otherwise the number of seeds.
    Seed firstSeed = 1;
    Limits limits;
};

struct Fixture
{
    std::vector<std::size_t> entrants;  ///< By seat.
    Choice choice;
};

/// Everybody plays a level before anybody plays the next, so that standings are fair at any time.
class Schedule
{
public:
    /// Throws InputError if the plan cannot be played.
    explicit Schedule(TournamentPlan plan);

    const TournamentPlan& Plan() const { return m_plan; }
    std::size_t Size() const;
    Fixture At(std::size_t index) const;

private:
    std::size_t Games() const { return static_cast<std::size_t>(m_plan.games); }
    /// For each level that was given to one who plays alone.
    std::size_t Seeds() const;
    Fixture Duel(std::size_t index) const;
    Fixture Solo(std::size_t index) const;

    TournamentPlan m_plan;
    std::vector<LevelChoice> m_levels;
    std::vector<std::array<std::size_t, 2>> m_pairs;
};
