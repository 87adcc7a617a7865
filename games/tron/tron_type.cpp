#include "games/tron/tron_type.h"

#include "games/tron/tron_bot.h"
#include "games/tron/tron_stars.h"

namespace tron
{
namespace
{
/// A named bot rides as rider one, against Normal unless the options name another.
template <Pilot Strength>
std::unique_ptr<Bot> MakeStandIn()
{
    return std::make_unique<TronBot>(std::array{Strength, Pilot::Normal}, true);
}

std::unique_ptr<Bot> MakeOpponent(const Setup& setup)
{
    const std::array pilots{PilotOf(setup.options, 0), PilotOf(setup.options, 1)};
    if (pilots[0] == Pilot::Person && pilots[1] == Pilot::Person)
        return nullptr;
    return std::make_unique<TronBot>(pilots, false);
}
}

const GameType& TronType()
{
    static const GameType type{
        .id = "tron",
        .title = "Tron",
        .summary = "A light-cycle duel, with a friend or the computer.",
        .syntax = {.symbols = ".#12", .aliases = " .", .hasSizeLine = true},
        .check = CheckArena,
        .generate = GenerateArena,
        .sizes = {{35, 25}, {45, 31}},
        .editing = Editing{.tools = {{'.', "Floor"},
                                     {'#', "Wall"},
                                     {'1', "Rider one", Tool::Kind::Single},
                                     {'2', "Rider two", Tool::Kind::Single}},
                           .border = '#'},
        .options = {PilotOption(0), PilotOption(1), TronRules(), TronSpeeds()},
        .asPlayed = ArenaAsPlayed,
        .start = StartGame<TronGame>,
        .bots = {{"best", MakeStandIn<Pilot::Champion>},
                 {"champion", MakeStandIn<Pilot::Champion>},
                 {"normal", MakeStandIn<Pilot::Normal>},
                 {"easy", MakeStandIn<Pilot::Easy>}},
        .opponent = MakeOpponent,
        .scores = {.columns = {PointsColumn("wins", "Wins")},
                   .countsWins = true,
                   .headline = {"%s win", "%s wins"},
                   .howToEnter = "Win a duel. The computer's wins do not count."},
        .tables = [](const GameType&) { return std::vector{WinsTable()}; },
        .stars = TronStars(),
    };
    return type;
}
}
