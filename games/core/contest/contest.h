// A contest: rounds that are the same for everybody. docs/formats.md describes its file.
#pragma once

#include "games/core/choice.h"

inline constexpr const char* kContestExtension = "formcade-contest";
inline constexpr std::size_t kLargestContestInMiB = 8;
inline constexpr std::size_t kMostRounds = 12;
inline constexpr std::size_t kLongestContestName = 60;  ///< In Unicode characters.

struct ContestRound
{
    const GameType* type = nullptr;
    /// It holds the level itself, the seed, the tuning and the rules' version, so that every release plays
    /// the same game.
    Choice choice;

    const Level& GetLevel() const { return std::get<Level>(choice.level); }
    Setup GetSetup() const { return MakeSetup(*type, choice, 0); }
    /// For the round of a Contest.
    ScoreTable Table() const { return RoundTable(choice.round.value(), GetLevel()); }
};

struct Contest
{
    std::string id;  ///< Of its content, however its file was saved. A changed contest is another one.
    std::string name;
    std::vector<ContestRound> rounds;
    std::string text;  ///< Its file.
};

/// Fixes the choice's first level, and `freshSeed` if it has no seed. Throws InputError unless it is a game
/// for one person.
ContestRound MakeRound(const GameType& type, const Choice& choice, Seed freshSeed);
/// Throws InputError.
Contest MakeContest(const std::string& name, const std::vector<ContestRound>& rounds);

/// Throws InputError if the text is not a whole contest that this version can play.
Contest ReadContest(std::string text, const GameTypes& types);
/// Throws InputError if a level cannot be won. It takes longer than reading.
void RequirePlayable(const Contest& contest);
