#include "games/yogi/yogi_type.h"
#include "tests/games/yogi/parks.h"

using namespace yogi;

constexpr int kRangerStep = 24;

BOOST_AUTO_TEST_SUITE(yogi)

BOOST_AUTO_TEST_CASE(trees_mountains_and_the_edge_block_yogi)
{
    Run run = RunOn("yogi", {"ET.", "M.B"});
    for (const char* key : {"right", "down", "up", "left"})
        Play(run, key, kStep);
    BOOST_TEST(Yogi(run).Yogi().At() == Cell({0, 0}));
}

BOOST_AUTO_TEST_CASE(a_held_key_walks_from_the_first_tick_and_stops_when_let_go)
{
    Run run = RunOn("yogi", {"E.......B"});
    Play(run, "right");
    BOOST_TEST(Yogi(run).Yogi().At().x == 1);
    Play(run, "right", 2 * kStep + 3);
    Play(run, "", 3 * kStep);
    BOOST_TEST(Yogi(run).Yogi().At().x == 3);
}

BOOST_AUTO_TEST_CASE(a_tap_during_a_step_is_kept_and_reversing_works)
{
    Run run = RunOn("yogi", {"E...B"});
    Play(run, "right");
    Play(run, "left");
    Play(run, "", kStep - 1);
    BOOST_TEST(Yogi(run).Yogi().At().x == 0);
}

BOOST_AUTO_TEST_CASE(a_ranger_keeps_to_a_line_and_turns_back_at_an_obstacle_or_the_edge)
{
    Run run = RunOn("yogi", {"E...T.H.", "B..V....", "...M...."});
    Json seen;
    for (int step = 0; step < 4; ++step)
    {
        Play(run, "", kRangerStep);
        seen.push_back(run.GetGame().State()["rangers"]);
    }
    BOOST_TEST(JsonText(seen) == "[[[7,0],[3,0]],[[6,0],[3,1]],[[5,0],[3,0]],[[6,0],[3,1]]]");
}

BOOST_AUTO_TEST_CASE(a_ranger_on_a_diagonal_costs_a_life_and_baskets_stay_collected)
{
    Run run = RunOn("yogi", {"EB..TB", "TTTHTT"});
    Play(run, "right", kStep + 1);
    BOOST_TEST(Yogi(run).Lives() == 2);
    BOOST_TEST(Yogi(run).Yogi().At() == Cell({0, 0}));
    BOOST_TEST(Yogi(run).Score() == 1);
    BOOST_TEST(run.GetGame().State()["board"][0] == "E...TB");
}

BOOST_AUTO_TEST_CASE(yogi_never_passes_through_a_ranger_and_the_third_catch_ends_the_game)
{
    for (int delay = 0; delay < 2 * kRangerStep; ++delay)
    {
        Run run = RunOn("yogi", {"E.T......", "..T......", "....T....", "TTT.TTTTT", "TTT....HB"});
        Play(run, "", delay);
        while (!run.GetGame().IsOver())
        {
            const Cell at = Yogi(run).Yogi().At();
            Play(run, at.y < 2 || (at.x == 3 && at.y < 4) ? "down" : "right");
            BOOST_TEST_REQUIRE((run.GetGame().IsOver() || Yogi(run).Yogi().At().y < 4 ||
                                Yogi(run).Yogi().At().x < run.GetGame().State()["rangers"][0][0]));
        }
        BOOST_TEST(Yogi(run).Lives() == 0);
        BOOST_TEST(run.GetGame().Earned().value().values.score == 0);
    }
}

BOOST_AUTO_TEST_CASE(the_last_basket_loads_the_next_level_and_the_score_adds_up)
{
    Run run = RunOf("yogi", {GeneratedLevel{{18, 12}}});
    const auto bot = run.Type().MakeBot("best");
    std::size_t baskets = 0;
    std::size_t rangers = 0;
    for (int level = 1; level <= 4; ++level)
    {
        const std::size_t people = Yogi(run).GetPark().Rangers().size() + Yogi(run).GetPark().Posts().size();
        BOOST_TEST(people > std::exchange(rangers, people));
        baskets += Yogi(run).Baskets().size();
        while (run.GetGame().LevelNumber() == level)
            run.Step(bot->Play(run.GetGame(), 0));
        BOOST_TEST(run.GetGame().ElapsedInLevel().count() == 0);
    }
    BOOST_TEST(static_cast<std::size_t>(Yogi(run).Score()) == baskets);
    BOOST_TEST(Yogi(run).Lives() == 3);
}

BOOST_AUTO_TEST_CASE(a_faulty_park_is_explained)
{
    BOOST_TEST(Contains(CheckText("yogi", {"E.B", "..E"}), "2: a second entrance"));
    BOOST_TEST(CheckText("yogi", {"E.."}) == "unplayable: there is no basket");
    BOOST_TEST(CheckText("yogi", {"ETB"}) == "unplayable: the basket at column 3, row 1 cannot be reached");
    BOOST_TEST(Contains(CheckText("yogi", {"E...B", "....H"}), "within reach of the entrance"));
    BOOST_TEST(Contains(CheckText("yogi", {"E.TTTTTT", "...TTTTT", "TT...H.B"}), "without losing a life"));
}

BOOST_AUTO_TEST_CASE(a_search_that_runs_out_says_undecided)
{
    BOOST_TEST(
        Contains(SolvePark(Park(FindGame("yogi").ShippedLevels().back()), 0).verdict.Text(), "undecided"));
}

BOOST_AUTO_TEST_CASE(thousands_of_generated_parks_are_cleared_without_losing_a_life)
{
    for (Seed seed = 0; seed < 2000; ++seed)
    {
        Run run = RunOf("yogi",
                        {FindGame("yogi").Generate(
                            seed, seed % 40 == 0 ? Size{18, 12} : Size{5 + static_cast<int>(seed % 4), 5})});
        BOOST_TEST_REQUIRE((PlayBest(run, 100'000) == Status::Won && Yogi(run).Lives() == 3),
                           "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(a_pointer_beyond_a_tree_leads_round_it_and_one_on_a_tree_leads_up_to_it)
{
    const auto walkTo = [](Cell target) {
        Run run = RunOn("yogi", {"....B", "E.T..", "..T.."});
        for (int tick = 0; tick < 100; ++tick)
        {
            const std::optional<Steer> step = run.GetGame().SteerToward(target);
            run.Step(step ? std::vector<Command>{*step} : std::vector<Command>());
        }
        return Yogi(run).Yogi().At();
    };
    BOOST_TEST(walkTo({3, 2}) == (Cell{3, 2}));
    BOOST_TEST(walkTo({2, 1}) == (Cell{1, 1}));
}

BOOST_AUTO_TEST_CASE(a_campaign_that_begins_at_park_11_calls_it_level_11)
{
    const Run run = RunOf("yogi", {ShippedLevel{10}});
    BOOST_TEST(run.GetGame().CampaignLevel() == 11);
    BOOST_TEST(PlayBack(ReadReplay(ReplayText(run), AllGames())).GetGame().CampaignLevel() == 11);
}

BOOST_AUTO_TEST_CASE(too_many_rangers_are_counted_and_no_one_line_is_blamed)
{
    Lines park(20, std::string(100, 'H'));
    park.push_back("EBH" + std::string(97, '.'));
    BOOST_TEST(
        CheckText("yogi", park) ==
        "0: the park has 2001 rangers, and the limit is 2000; the first too many is at column 3, row 21");
}

BOOST_AUTO_TEST_SUITE_END()
