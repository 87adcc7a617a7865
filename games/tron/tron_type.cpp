#include "games/tron/tron_type.h"

#include "games/tron/arena.h"
#include "games/tron/challenge.h"
#include "games/tron/ladder.h"
#include "games/tron/tron_bot.h"

namespace tron
{
namespace
{
template <Pilot Strength>
std::unique_ptr<Bot> MakeRider()
{
    return std::make_unique<TronBot>(Strength);
}

/// In a demo the computer also takes the people's seats, and rides there as the Fox.
std::unique_ptr<Bot> MakeOpponent(const Setup& setup, int seat)
{
    const Pilot pilot = PilotOf(setup.options, static_cast<std::size_t>(seat));
    return std::make_unique<TronBot>(pilot == Pilot::Person ? Pilot::Fox : pilot);
}
}

const GameType& TronType()
{
    static const GameType type{
        .id = "tron",
        .title = Phrase("Tron"),
        .summary = Phrase("Outride six computers, or up to three friends."),
        .history = TronHistory(),
        .syntax = {.symbols = ".#1234", .aliases = " .", .hasSizeLine = true, .addedSymbols = "34"},
        .check = CheckArena,
        .generate = FromSeedAndSize<GenerateArena>,
        .sizes = {{35, 25}, {45, 31}},
        .editing = Editing{.tools = {{'.', Phrase("Floor")},
                                     {'#', Phrase("Wall")},
                                     {'1', Phrase("Rider 1"), Tool::Kind::Single},
                                     {'2', Phrase("Rider 2"), Tool::Kind::Single},
                                     {'3', Phrase("Rider 3"), Tool::Kind::Single},
                                     {'4', Phrase("Rider 4"), Tool::Kind::Single}},
                           .border = '#'},
        .options = TronOptions(),
        .asPlayed = ArenaAsPlayed,
        .verbs = {kBoost.Syntax()},
        .start = StartGame<TronGame>,
        .bots = {{"best", MakeRider<Pilot::Champion>},
                 {"champion", MakeRider<Pilot::Champion>},
                 {"owl", MakeRider<Pilot::Owl>},
                 {"fox", MakeRider<Pilot::Fox>},
                 {"normal", MakeRider<Pilot::Fox>},
                 {"wasp", MakeRider<Pilot::Wasp>},
                 {"mole", MakeRider<Pilot::Mole>},
                 {"moth", MakeRider<Pilot::Moth>},
                 {"easy", MakeRider<Pilot::Moth>}},
        .opponent = MakeOpponent,
        .ladder = TronLadder(),
        .protocol = ChallengeProtocol(),
        .scores = {.columns = {PointsColumn("wins", Phrase("Wins"))},
                   .countsWins = true,
                   .headline = [](std::int64_t wins) { return Message(Plural("%s win", "%s wins"), wins); },
                   .howToEnter = Phrase("Win a round. The computer's wins do not count."),
                   .against = BeatenText,
                   .variantTitle = [](const ScoreTable&) { return Message("Most wins"); }},
        .tables = [](const GameType&) { return std::vector{WinsTable()}; },
        .stars = TronStars(),
    };
    return type;
}
}
