// A contest: rounds that are the same for everybody. docs/formats.md describes its file.
#pragma once

#include "games/core/choice.h"

inline constexpr const char* kContestExtension = "formcade-contest";
inline constexpr std::size_t kLargestContestInMiB = 8;
inline constexpr std::size_t kMostRounds = 12;
inline constexpr std::size_t kMostPupils = 300;
/// So much of an id tells two contests of one name apart.
inline constexpr std::size_t kShortIdLength = 4;
inline constexpr std::size_t kLongestContestName = 60;  ///< In Unicode characters.

struct ContestRound
{
    const GameType* type = nullptr;
    /// It holds the level itself, the seed, the tuning and the rules' version, so that every release plays
    /// the same game.
    Choice choice;
    /// From 1. An edit renumbers no round, so there may be gaps. 0 for one that is yet to be added.
    int number = 0;
    std::string source;  ///< Its JSON, if it was read from a contest. Its table goes by that.

    const Level& GetLevel() const { return std::get<Level>(choice.level); }
    Setup GetSetup() const { return MakeSetup(*type, choice, 0); }
    /// For the round of a Contest.
    ScoreTable Table() const { return RoundTable(choice.round.value(), GetLevel()); }
};

struct Contest
{
    std::string id;  ///< It stays through every edit.
    std::string name;
    std::string label;                ///< What it is shown as: the name, unless another contest has that too.
    UnixTime edition;                 ///< When it was last saved.
    std::vector<std::string> pupils;  ///< The class list, if it has one.
    std::vector<ContestRound> rounds;
    std::string text;  ///< Its file.

    void SetLabel(const std::string& shown);
    /// Null if that table is of no round here, as when its round has been replaced.
    const ContestRound* RoundAt(const TableId& table) const;
};

/// However the two were saved.
bool IsSameEdition(const Contest& one, const Contest& other);

/// The id of the contest that has, or had, the round with that table.
std::string ContestIdOf(const TableId& round);

/// Fixes the choice's first level, and `freshSeed` if it has no seed. Throws InputError unless it is a game
/// for one person.
ContestRound MakeRound(const GameType& type, const Choice& choice, Seed freshSeed);
/// A new one, whose rounds have new tables wherever they come from. Throws InputError.
Contest MakeContest(const std::string& name, std::vector<ContestRound> rounds,
                    const std::vector<std::string>& pupils = {});
/// Its next edition. The rounds that are still those of `contest` keep their tables. Throws InputError.
Contest EditContest(const Contest& contest, const std::string& name, const std::vector<ContestRound>& rounds,
                    const std::vector<std::string>& pupils);

/// Throws InputError if the text is not a whole contest that this version can play.
Contest ReadContest(std::string text, const GameTypes& types);
/// Throws InputError if a level cannot be won. It takes longer than reading.
void RequirePlayable(const Contest& contest);
