// The versions of a game's rules. docs/structure.md walks through changing a released rule.
#pragma once

#include "games/core/score.h"

/// What shared code needs to know of one version. A game whose rules have changed derives its own from it.
struct SharedRules
{
    std::vector<std::string_view> levels;  ///< The shipped ones in order, as paths under levels/.
};

/// Each game makes its own in NAME_rules.cpp.
struct RulesHistory
{
    int newest = 1;
    std::function<SharedRules(int version)> rulesOf = [](int /*version*/) { return SharedRules(); };
    /// For a game in which a version has left some modes alone: the first version that plays this table's
    /// games as that one does. Their scores then stay in one table.
    int (*unchangedSince)(const TableId&, int version) = nullptr;

    bool Has(std::int64_t version) const;

    /// The table for games that are played under that version.
    ScoreTable Under(int version, ScoreTable table) const;
    /// Whether a new game can still get into the table.
    bool IsCurrent(const ScoreTable& table) const;

    /// Where one version's level stands in the newest list. A corrected level is the same one, by its file's
    /// name after the number.
    std::optional<std::size_t> PlaceToday(int version, std::size_t index) const;
};
