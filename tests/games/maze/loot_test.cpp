#include "games/core/draft.h"
#include "games/maze/maze_type.h"
#include "tests/games/maze/obstacles.h"

using namespace maze;

namespace
{
Lines Lane(const std::string& cells)
{
    return {"o---o---o---o---o---o", cells, "o---o---o---o---o---o"};
}

Stars StarsOf(const Run& run)
{
    const Result result = run.GetGame().Earned().value_or(Result{});
    const auto replayed = [&]() -> const Game& { return run.GetGame(); };
    return MazeStars().judge(run.Type(), {result.table.id, result.values, replayed}).at(0).stars;
}
}

BOOST_AUTO_TEST_SUITE(loot)

BOOST_AUTO_TEST_CASE(a_door_is_deadly_until_its_own_key_has_been_fetched)
{
    for (const char* fetch : {"drag 30 10", "drag 10 10"})
    {
        Run run = RunOn("maze", Lane("| J   K   S   P   G |"));
        Play(run, fetch);
        Play(run, "drag 90 10");
        BOOST_TEST((fetch[5] == '3' ? Touched(run) == Obstacle::Door : run.GetGame().IsVictory()));
    }
}

BOOST_AUTO_TEST_CASE(one_long_drag_takes_each_gem_that_it_passes)
{
    Run run = RunOn("maze", Lane("| $   S   $   $   G |"));
    Play(run, "drag 90 10");
    BOOST_TEST((run.GetGame().IsVictory() && JsonText(run.GetGame().State()["gems"]) == "[[10.0,10.0,7.2]]"));
}

BOOST_AUTO_TEST_CASE(the_checker_knows_keys_doors_and_gems)
{
    BOOST_TEST(CheckText("maze", Lane("| J   S   P   $   G |")) == "ok");
    BOOST_TEST(CheckText("maze", Lane("| K   S   P       G |")) ==
               "unplayable: the door at column 3, row 1 has no key");
    BOOST_TEST(Contains(CheckText("maze", Lane("|     S   P   J   G |")), "finds each key before its door"));
    BOOST_TEST(Contains(CheckText("maze", Lane("|     S       G   $ |")), "the gems cannot all be taken"));
}

BOOST_AUTO_TEST_CASE(the_gems_earn_the_second_star_and_the_first_sixteen_mazes_are_short)
{
    for (std::size_t level = 1; level < 16; ++level)
    {
        const Run quick = PlayedOut("best", RunOf("maze", {ShippedLevel{level}}));
        BOOST_TEST((StarsOf(quick) == Stars("101") && quick.GetGame().Elapsed().count() <= 25'000),
                   "maze " << level + 1);
        BOOST_TEST(StarsOf(PlayedOut("collector", RunOf("maze", {ShippedLevel{level}})))[1],
                   "maze " << level + 1);
    }
}

BOOST_AUTO_TEST_CASE(two_keys_glide_aslant_as_fast_as_one_glides_straight)
{
    const auto distance = [](std::string_view keys, int version) {
        const Level hall =
            LevelOf("maze", {"o---o---o---o", "| S         |", "o   o   o   o", "|           |",
                             "o   o   o   o", "|         G |", "o---o---o---o"});
        Run run = RunOf("maze", {.level = hall, .rulesVersion = version});
        const FinePoint start = run.GetGame().As<MazeGame>().Circle().centre;
        Play(run, keys, 25);
        return static_cast<double>(Distance(start, run.GetGame().As<MazeGame>().Circle().centre));
    };
    BOOST_TEST(distance("right down", 2) == distance("right", 2), boost::test_tools::tolerance(0.03));
    BOOST_TEST(distance("right down", 1) < 0.7 * distance("right", 1));
}

BOOST_AUTO_TEST_CASE(a_fill_stops_at_walls)
{
    Draft draft(MazeType(), LevelOf("maze", Lane("| S   G |           |")));
    draft.Fill({{3, 0}}, {kGem});
    BOOST_TEST(Rows(draft.GetLevel().board)[1] == "| S   G | $   $   $ |");
    draft.Fill({{3, 0}}, {.symbol = '|', .kind = Tool::Kind::Edge});
    BOOST_TEST(Rows(draft.GetLevel().board)[1] == "| S   G | $ | $ | $ |");
}

BOOST_AUTO_TEST_SUITE_END()
