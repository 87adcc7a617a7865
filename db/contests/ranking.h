// Turns a contest's attempts and corrections into points. It reads no database.
#pragma once

#include "db/contests/attempts.h"
#include "db/contests/corrections.h"

#include <set>

/// In rising order: a pupil's best attempt decides.
enum class Showing : std::uint8_t
{
    Absent,
    LeftOut,
    Failed,    ///< Played, and earned no score.
    Unproven,  ///< Has only scores that their replays do not bear out.
    Late,      ///< Has only scores that came after the closing.
    Scored
};

struct RoundPlace
{
    Showing showing = Showing::Absent;
    std::optional<Attempt::Score> best;  ///< The best that is proven.
    std::int64_t points = 0;
};

struct RankedPupil
{
    PlayerName name;  ///< As corrected.
    bool isOnList = false;
    bool hasHandedIn = false;       ///< Even if only for rounds that have been replaced.
    std::vector<Attempt> attempts;  ///< In the contest's present rounds, under the names that they came with.
    std::set<std::string> lateRuns;  ///< The uids of those that came after the closing.
    std::vector<RoundPlace> rounds;
    std::int64_t points = 0;
    std::int64_t rank = 0;

    Showing BestShowing() const { return std::ranges::max(rounds, {}, &RoundPlace::showing).showing; }
};

struct ContestRanking
{
    std::vector<RankedPupil> pupils;  ///< The best first.
    std::vector<bool> counts;         ///< By round.
    /// First place earns that many points: the class, or those with a result if they are more.
    std::int64_t players = 0;
    /// Those who are not on the class list, and have only unproven scores. They get no row.
    std::vector<PlayerName> strangers;
    std::vector<Attempt> ofLeftOut;  ///< Under the names that are left out.
    std::set<std::string> leftOut;   ///< Their keys.

    /// Null if there is none.
    const RankedPupil* Find(const std::string& nameKey) const;
};

/// The corrections apply in their order, each to the names that the ones before it have left.
ContestRanking Rank(const Contest& contest, const std::vector<Attempt>& attempts,
                    std::span<const Correction> corrections);
