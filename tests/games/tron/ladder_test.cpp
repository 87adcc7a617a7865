// What version 2 of Tron's rules brings: the boost, rounds that room decides, and six opponents.
#include "games/tron/ladder.h"
#include "games/tron/tron_game.h"
#include "tests/support/support.h"

#include <set>

using namespace tron;

namespace
{
const Rider& RiderOf(const Run& run, std::size_t rider)
{
    return run.GetGame().As<TronGame>().Riders().at(rider);
}

/// Two lanes side by side, which both ride to the right.
Lines Lanes(std::size_t length)
{
    const std::string wall(length + 3, '#');
    return {wall, "#1" + std::string(length, '.') + "#", "#2" + std::string(length, '.') + "#", wall};
}

/// The riders are walled apart from the start, and rider two has five cells fewer.
Run Apart(const Choice& choice = {})
{
    Choice apart = choice;
    apart.level =
        LevelOf("tron", {std::string(43, '#'), "#1" + std::string(40, '.') + "#", std::string(43, '#'),
                         "#2" + std::string(35, '.') + "######", std::string(43, '#')});
    return RunOf("tron", apart);
}
}

BOOST_AUTO_TEST_SUITE(ladder)

BOOST_AUTO_TEST_CASE(riding_beside_a_trail_charges_the_boost_and_beside_a_wall_does_not)
{
    Run beside = RunOn("tron", Lanes(30));
    Run alone = Apart();
    for (Run* run : {&beside, &alone})
        Play(*run, "", 4);
    BOOST_TEST((RiderOf(beside, 0).boost.Charge() == 10 && RiderOf(alone, 0).boost.Charge() == 6));
}

BOOST_AUTO_TEST_CASE(a_boost_goes_two_cells_a_step_until_its_charge_is_spent)
{
    Run run = RunOn("tron", Lanes(30));
    Play(run, "p2:boost");
    Play(run, "", 9);
    BOOST_TEST(
        (RiderOf(run, 0).At().x == 11 && RiderOf(run, 1).At().x == 17 && !RiderOf(run, 1).boost.IsOn()));
    BOOST_TEST(PlayBack(ReadReplay(ReplayText(run), AllGames())).GetGame().State() == run.GetGame().State());
}

BOOST_AUTO_TEST_CASE(a_boost_stops_short_of_a_wall_and_a_turn_ends_it)
{
    Run run = RunOn("tron", {"#######", "#1...##", "#.....#", "#.....#", "#2....#", "#######"});
    Play(run, "right boost");
    Run turned = run;
    Play(run, "");
    BOOST_TEST((RiderOf(run, 0).At() == Cell{4, 1} && !RiderOf(run, 0).hit));
    Play(turned, "down");
    BOOST_TEST((RiderOf(turned, 0).At() == Cell{3, 2} && RiderOf(turned, 0).boost.Charge() == 5));
}

BOOST_AUTO_TEST_CASE(of_riders_walled_apart_the_one_with_more_room_wins_within_three_seconds)
{
    for (const char* speed : {"slow", "normal", "fast"})
    {
        Run run = Apart({.options = {{"speed", speed}}});
        run.Tick();
        BOOST_TEST(JsonText(run.GetGame().State()["rooms"]) == "[39,34]");
        Play(run, "", 100);
        BOOST_TEST((run.GetGame().GetStatus() == Status::Won && RiderOf(run, 1).hit == Hit::LessRoom));
        BOOST_TEST(run.GetGame().Elapsed().count() <= 3000);
    }
}

BOOST_AUTO_TEST_CASE(classic_tournaments_and_version_1_have_no_boost_and_ride_to_the_crash)
{
    for (const Choice& choice : {Choice{.tuning = {{kFreeTurns, 1}}}, Choice{.rulesVersion = 1}})
    {
        Run run = Apart(choice);
        Play(run, "boost", 100);
        BOOST_TEST((run.GetGame().Ticks() == 36 && RiderOf(run, 1).hit == Hit::Wall &&
                    RiderOf(run, 0).At().x == 37));
    }
    Run classic = Apart({.options = {{"rules", "classic"}}});
    Play(classic, "boost", 5);
    BOOST_TEST((RiderOf(classic, 0).At().x == 6 && !classic.GetGame().State().contains("rooms")));
}

BOOST_AUTO_TEST_CASE(each_computer_rides_differently_on_each_seed_and_uses_the_boost)
{
    for (const Pilot computer : kComputers)
    {
        const bool thinksLong = computer >= Pilot::Owl;
        std::set<std::string> trails;
        bool hasBoosted = false;
        for (Seed seed = 0; seed < 5; ++seed)
        {
            const std::string key = ValueOf(computer).key;
            Session session(RunOf("tron", {.options = {{"rider1", key}, {"difficulty", "easy"}},
                                           .seed = seed,
                                           .tuning = {{"tick_ms", thinksLong ? 2 : 110}}}));
            while (!session.IsOver() && session.GetGame().Ticks() < 150)
                hasBoosted = std::ranges::any_of(session.Step(),
                                                 [](const Event& event) {
                                                     return event.what == kBoosted && event.player == 0;
                                                 }) ||
                             hasBoosted;
            trails.insert(JsonText(session.GetGame().State()["trails"][0]));
        }
        BOOST_TEST((trails.size() == 5U && hasBoosted), ValueOf(computer).key);
    }
}

BOOST_AUTO_TEST_CASE(only_a_whole_match_beats_an_opponent_and_the_counts_of_all_six_add_up)
{
    Run run = Apart({.options = {{"difficulty", "wasp"}, {"match", "3"}}});
    Play(run, "", 200);
    const std::vector<Result> results = run.GetGame().AllEarned();
    BOOST_TEST_REQUIRE(results.size() == 3U);
    BOOST_TEST((BeatenText(results[1].values) == "" && BeatenText(results[2].values) == "Wasp"));

    ScoreValues sum{.score = 9};
    for (const Pilot computer :
         {Pilot::Moth, Pilot::Mole, Pilot::Mole, Pilot::Wasp, Pilot::Fox, Pilot::Owl, Pilot::Champion})
        std::ranges::transform(sum.details, Beaten::Once(computer).details, sum.details.begin(), std::plus());
    BOOST_TEST(BeatenText(sum) == "Champion 1, Owl 1, Fox 1, Wasp 1, Mole 2, Moth 1");
}

BOOST_AUTO_TEST_CASE(the_next_game_is_against_the_next_opponent_up_to_the_champion)
{
    const GameType& type = FindGame("tron");
    Choice choice{.options = {{"difficulty", "easy"}}};
    std::string met;
    for (int game = 0; game < 6; ++game)
        met += (choice = NextChoice(type, choice)).options["difficulty"] + " ";
    BOOST_TEST(met == "mole wasp normal owl hard hard ");
    BOOST_TEST(type.CompleteOptions({{"difficulty", "champion"}}).at("difficulty") == "hard");
}

BOOST_AUTO_TEST_SUITE_END()
