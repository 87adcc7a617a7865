// A question with two priced answers.
#pragma once

#include "games/core/support/message.h"

#include <array>
#include <cstdint>
#include <vector>

namespace cure
{
/// What an answer can change.
enum class Stake : std::uint8_t
{
    Points,
    Trust,
    Research,
    FlareUps,
    Teams,
    // These change by a percentage.
    Healing,
    Lockdowns,
    OrderPrice,
    Travel
};

struct Term
{
    Stake stake = Stake::Points;
    int amount = 0;

    /// Such as "-15 trust". It is made from the number that the rules use, so it cannot go out of date.
    Message Text() const;
};

struct Answer
{
    Phrase label;
    std::vector<Term> terms;

    /// In points.
    int Price() const;
};

struct Dilemma
{
    std::string_view id;
    Phrase text;
    /// The second is taken if none is given in time, so it never costs points.
    std::array<Answer, 2> answers;
};

/// What the player may rely on most, and the virus then mutates to get round.
enum class Lean : std::uint8_t
{
    Teams,
    Laboratories,
    Lockdowns,
    Borders
};

inline constexpr std::size_t kLeans = 4;

/// Those that the world brings.
const std::vector<Dilemma>& WorldDilemmas();
const Dilemma& MutationAgainst(Lean lean);
}
