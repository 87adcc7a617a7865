// A small contest, and ways to play it.
#pragma once

#include "games/core/contest/contest.h"
#include "tests/support/stores.h"

/// A shipped maze with roadblocks, a generated park, and a duel against Easy.
inline Contest SpringCup(Seed seed = 7)
{
    const GameType& yogi = FindGame("yogi");
    return MakeContest("Spring Cup",
                       {MakeRound(FindGame("maze"), {ShippedLevel{2}}, seed),
                        MakeRound(yogi, {GeneratedLevel{yogi.sizes.front()}}, seed),
                        MakeRound(FindGame("tron"), {ShippedLevel{}, {{"difficulty", "easy"}}}, seed)});
}

/// Our bot's game. In Tron it rides at Normal.
inline NewScore ScoreOf(const GameType& type, const Choice& choice, std::string_view name)
{
    const Run run = PlayedOut(type.id == "tron" ? "normal" : "best", RunOf(type.id, choice));
    return WithOtherResults({type.id, run.GetGame().Earned().value(), PlayerName(name), ReplayText(run)}, {})
        .back();
}
