#include "games/yogi/yogi_type.h"
#include "tests/games/yogi/parks.h"

#include <set>

using namespace yogi;

BOOST_AUTO_TEST_SUITE(pieces)

BOOST_AUTO_TEST_CASE(a_runner_goes_three_cells_while_a_ranger_goes_one)
{
    Run run = RunOn("yogi", {"EB......", "........", "R.......", "H......."});
    Play(run, "", 3 * kStep);
    BOOST_TEST(JsonText(run.GetGame().State()["rangers"]) == "[[3,2],[1,3]]");
}

BOOST_AUTO_TEST_CASE(nobody_sees_into_a_bush_and_no_ranger_enters_one)
{
    for (const char* cover : {"S", "."})
    {
        Run run = RunOn("yogi", {"E.....B", cover + std::string("TTTTTT"), "..H..S."});
        Play(run, "down");
        Play(run, "", 60 * kStep);
        BOOST_TEST(Yogi(run).Lives() == (*cover == 'S' ? 3 : 2));
        BOOST_TEST(Yogi(run).GetPark().Rangers().front().Last() == Cell({4, 2}));
    }
}

BOOST_AUTO_TEST_CASE(a_napper_is_solid_and_stirs_for_most_of_a_second_before_he_catches)
{
    Run run = RunOn("yogi", {"E.N.B", "....."});
    Play(run, "right", 13 * kStep);
    BOOST_TEST(Yogi(run).Yogi().At() == Cell({1, 0}));
    BOOST_TEST(run.GetGame().State()["nappers"] == "stirring");
    Play(run, "", 5 * kStep - 1);
    BOOST_TEST(Yogi(run).Lives() == 3);
    Play(run, "");
    BOOST_TEST((Yogi(run).Lives() == 2 && Yogi(run).Catcher() == Cell{2, 0}));
}

BOOST_AUTO_TEST_CASE(water_is_crossed_only_on_the_raft_which_carries_its_rider_whenever_he_boards)
{
    for (int delay = 0; delay < 28 * kStep; delay += 3)
    {
        Run run = RunOn("yogi", {"EFWWWB"});
        Play(run, "", delay);
        while (!run.GetGame().IsOver() && run.GetGame().Ticks() < 100 * std::int64_t{kStep})
        {
            BOOST_TEST_REQUIRE(Yogi(run).GetPark().Bears(Yogi(run).Yogi().At(), Yogi(run).Time()));
            Play(run, Yogi(run).GetPark().Bears(Yogi(run).Yogi().At() + Direction::Right, Yogi(run).Time())
                          ? "right"
                          : "");
        }
        BOOST_TEST_REQUIRE(run.GetGame().GetStatus() == Status::Won);
    }
}

BOOST_AUTO_TEST_CASE(a_raft_that_is_away_is_missed_but_other_water_only_blocks)
{
    for (const auto& [version, way, lives] : {std::tuple(2, "right", 2), {2, "down", 3}, {1, "right", 3}})
    {
        Run run = RunOf("yogi", {.level = LevelOf("yogi", {"EWWWFB", "WTTTTT"}), .rulesVersion = version});
        Play(run, way, kStep);
        BOOST_TEST(Yogi(run).Lives() == lives);
    }
}

BOOST_AUTO_TEST_CASE(a_held_key_stops_at_the_bank_and_does_not_board)
{
    Run run = RunOn("yogi", {"E.WWWFB"});
    Play(run, "right", 100 * kStep);
    BOOST_TEST((Yogi(run).Lives() == 3 && Yogi(run).Yogi().At() == Cell{1, 0}));
}

BOOST_AUTO_TEST_CASE(the_checker_knows_the_new_pieces)
{
    BOOST_TEST(CheckText("yogi", {"EWFWB"}) == "ok");
    BOOST_TEST(Contains(CheckText("yogi", {"EWWWB"}), "cannot be reached"));
    BOOST_TEST(CheckText("yogi", {"EFWFB"}) ==
               "1: the raft at column 4, row 1 would run into another at column 2, row 1");
    BOOST_TEST(Contains(CheckText("yogi", {"EN", ".B"}), "the napper at column 2, row 1 is within reach"));
    BOOST_TEST(CheckText("yogi", {"landscape: Snow", "EB"}) == "ok");
    BOOST_TEST(CheckText("yogi", {"landscape: moon", "EB"}) ==
               "1: the landscape must be one of meadow, autumn, snow, canyon");
}

BOOST_AUTO_TEST_CASE(the_bot_clears_all_twenty_four_parks_in_four_landscapes_unseen)
{
    std::set<std::optional<std::size_t>> landscapes;
    int watched = 0;
    for (const Level& park : FindGame("yogi").ShippedLevels())
    {
        Run run = RunOf("yogi", {park});
        BOOST_TEST((PlayBest(run) == Status::Won && run.GetGame().HarmsInLevel() == 0), park.name);
        watched += Park(park).Posts().empty() ? 0 : 1;
        landscapes.insert(LandscapeOf(park));
    }
    BOOST_TEST(FindGame("yogi").ShippedCount() == 24U);
    BOOST_TEST(watched >= 12);
    BOOST_TEST(landscapes.size() == kLandscapes.size());
}

BOOST_AUTO_TEST_CASE(generated_parks_with_the_new_pieces_are_cleared_unharmed)
{
    const Level before = LevelOf("yogi", {"landscape: snow", "EBHH"});
    std::set<char> symbols;
    for (Seed seed = 0; seed < 300; ++seed)
    {
        const Level park = GenerateHarderPark(seed, before, Rules());
        Run run = RunOf("yogi", {park});
        BOOST_TEST_REQUIRE((PlayBest(run, 100'000) == Status::Won && Yogi(run).Lives() == 3),
                           "seed " << seed);
        for (const Cell cell : park.board.Cells())
            symbols.insert(park.board[cell]);
    }
    BOOST_TEST(std::string(symbols.begin(), symbols.end()) == ".BDEHLMNPQRSTV");
}

BOOST_AUTO_TEST_SUITE_END()
