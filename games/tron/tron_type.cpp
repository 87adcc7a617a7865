#include "games/tron/tron_type.h"

#include "games/tron/seating.h"
#include "games/tron/tron_bot.h"

namespace tron
{
namespace
{
/// A named bot rides as rider one, against Normal unless the options name another.
template <Pilot Strength>
std::unique_ptr<Bot> MakeStandIn()
{
    return std::make_unique<TronBot>(Strength);
}

std::unique_ptr<Bot> MakeOpponent(const Setup& setup)
{
    for (std::size_t rider = 0; rider < RiderCount(setup.options); ++rider)
        if (PilotOf(setup.options, rider) != Pilot::Person)
            return std::make_unique<TronBot>();
    return nullptr;
}
}

const GameType& TronType()
{
    static const GameType type{
        .id = "tron",
        .title = Phrase("Tron"),
        .summary = Phrase("Outride up to three friends or computers."),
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
        .start = StartGame<TronGame>,
        .bots = {{"best", MakeStandIn<Pilot::Champion>},
                 {"champion", MakeStandIn<Pilot::Champion>},
                 {"normal", MakeStandIn<Pilot::Normal>},
                 {"easy", MakeStandIn<Pilot::Easy>}},
        .opponent = MakeOpponent,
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
