#include "forms/programs/bot_standings.h"
#include "forms/programs/tournament.h"
#include "tests/support/support.h"

#include <set>

BOOST_AUTO_TEST_SUITE(tournament)

namespace
{
TournamentPlan PlanOf(std::string_view id, const Lines& bots, int games)
{
    const GameType& game = FindGame(id).PlayedByPrograms();
    TournamentPlan plan{.game = &game, .games = games, .limits = {game.protocol.perMove, 300}};
    for (const std::string& bot : bots)
        plan.entrants.push_back(ReadEntrant(game, bot));
    return plan;
}

GameReport SoloReport(std::size_t entrant, std::optional<Merit> merit, bool hasForfeited = false)
{
    return {.sides = {{.entrant = entrant, .hasForfeited = hasForfeited}},
            .merit = merit,
            .lastState = R"({"score":1})"};
}

std::string RanksIn(const BotStandings& standings)
{
    const Sheet sheet = standings.AsSheet(Headings::Keys);
    std::string ranks;
    for (std::size_t row = 0; row < sheet.RowCount(); ++row)
        ranks += sheet.Cells(row)[0] + sheet.Cells(row)[1] + " ";
    return ranks;
}
}

BOOST_AUTO_TEST_CASE(each_pair_has_its_games_and_changes_sides)
{
    const Schedule schedule(PlanOf("tron", {"moth", "mole", "wasp"}, 3));
    std::map<std::vector<std::size_t>, int> meetings;
    for (std::size_t index = 0; index < schedule.Size(); ++index)
        ++meetings[schedule.At(index).entrants];
    BOOST_TEST(
        (meetings ==
         decltype(meetings){{{0, 1}, 2}, {{1, 0}, 1}, {{0, 2}, 2}, {{2, 0}, 1}, {{1, 2}, 2}, {{2, 1}, 1}}));
}

BOOST_AUTO_TEST_CASE(repeats_on_every_shipped_arena_have_other_starts_that_can_be_played)
{
    const GameType& type = FindGame("tron");
    for (std::size_t arena = 0; arena < type.ShippedCount(); ++arena)
    {
        std::set<std::string> boards;
        for (Seed seed = 1; seed <= 20; ++seed)
        {
            const Level level =
                RunForPrograms(type, {ShippedLevel{arena}, {}, seed}).GetGame().CurrentLevel();
            BOOST_TEST(type.check(level).IsOk());
            boards.insert(level.ContentKey());
        }
        BOOST_TEST(boards.size() == 20U);
    }
}

BOOST_AUTO_TEST_CASE(reports_come_in_order_from_all_cores)
{
    Tournament games(Schedule(PlanOf("tron", {"moth", "mole", "wasp"}, 4)), {.replays = true});
    std::size_t next = 0;
    while (!games.IsOver())
        for (const GameReport& report : games.TakeReports(Milliseconds(10)))
        {
            BOOST_TEST(report.index == next++);
            BOOST_TEST(Verified(ReadReplay(report.replay, AllGames())).GetGame().Ticks() == report.moves);
        }
    BOOST_TEST(next == 12U);
}

BOOST_AUTO_TEST_CASE(a_failure_to_record_stops_it_and_is_told)
{
    Tournament games(Schedule(PlanOf("snake", {"best"}, 10'000)), {},
                     [](GameReport&) { throw InputError(Verbatim("full")); });
    while (!games.IsOver())
        BOOST_TEST(games.TakeReports(Milliseconds(10)).empty());
    BOOST_TEST(ErrorOf([&] { games.ThrowFailure(); }) == "full");
}

BOOST_AUTO_TEST_CASE(results_count_first_then_the_games_order_then_forfeits)
{
    BotStandings standings(PlanOf("echo", {"a=x", "b=x", "c=x", "d=x", "e=x", "f=x"}, 2));
    for (const GameReport& report :
         {SoloReport(0, Merit{1}), SoloReport(0, {}), SoloReport(1, Merit{9}), SoloReport(1, Merit{9}, true),
          SoloReport(2, Merit{9}), SoloReport(3, Merit{8}), SoloReport(3, Merit{10}),
          SoloReport(4, Merit{5})})
        standings.Add(report);
    BOOST_TEST(RanksIn(standings) == "1e 2c 2d 4b 5a 6f ");
}

BOOST_AUTO_TEST_CASE(a_forfeit_comes_after_a_rating_and_before_a_time)
{
    BotStandings standings(PlanOf("cure", {"a=x", "b=x", "c=x"}, 1));
    GameReport slow = SoloReport(2, Merit{1, -900});
    slow.ms = 5000;
    for (const GameReport& report : {SoloReport(0, Merit{1, -5}), SoloReport(1, Merit{1, -900}, true), slow})
        standings.Add(report);
    BOOST_TEST(RanksIn(standings) == "1c 2b 3a ");
}

BOOST_AUTO_TEST_CASE(after_a_stop_a_duellist_gains_nothing_by_having_played_more)
{
    BotStandings standings(PlanOf("tron", {"a=x", "b=x", "c=x"}, 2));
    using Pair = std::pair<std::size_t, std::size_t>;
    for (const auto& [winner, loser] : {Pair(0, 1), Pair(0, 1), Pair(2, 0)})
        standings.Add({.sides = {{.entrant = winner, .hasWon = true}, {.entrant = loser}}});
    BOOST_TEST(RanksIn(standings) == "1c 2a 3b ");
}

BOOST_AUTO_TEST_SUITE_END()
