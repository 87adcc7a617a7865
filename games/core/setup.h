// Everything that decides a game apart from its commands.
#pragma once

#include "games/core/levels/level.h"
#include "games/core/support/message.h"
#include "games/core/support/random.h"

struct RulesHistory;

/// Where the first level came from. It decides which score table a result belongs to.
enum class Origin
{
    Shipped,
    Generated,
    Own
};

using Options = std::map<std::string, std::string>;

struct OptionValue
{
    std::string key;
    Phrase title;
};

struct OptionType
{
    std::string key;
    Phrase title;
    std::vector<OptionValue> values;  ///< Game codes count on their order, so new ones go last.
    std::string defaultValue;

    /// What the window starts with, if that is not the default, which scripts count on.
    std::string windowDefault;

    /// Which of the values a complete set of options holds.
    std::size_t IndexIn(const Options& options) const
    {
        return static_cast<std::size_t>(std::ranges::find(values, options.at(key), &OptionValue::key) -
                                        values.begin());
    }
};

using Tuning = std::map<std::string, int>;

/// Marks a game as one round of a contest.
struct RoundMark
{
    std::string contestId;  ///< It may go on with a fingerprint of the round; see ContestIdOf.
    std::string contestName;
    int number = 1;
};

struct Setup
{
    Seed seed = 0;
    Origin origin = Origin::Own;
    std::vector<Level> levels;  ///< In order of play. A game adds those that it generates.
    bool campaign = false;      ///< Generated levels follow the listed ones.
    std::optional<int> daily;   ///< The date, as 20260131, if this is that day's challenge.
    Options options;
    Tuning tuning;  ///< A game adds the numbers that it plays by; see Game::Tune.
    std::optional<RoundMark> round;
    int rulesVersion = 1;

    // Run works these out.
    const RulesHistory* history = nullptr;
    int levelsSkipped = 0;  ///< The shipped levels before its first, in a game that has a campaign.
};
