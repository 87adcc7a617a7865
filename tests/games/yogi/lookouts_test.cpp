#include "games/yogi/yogi_type.h"
#include "tests/games/yogi/parks.h"

using namespace yogi;

namespace
{
/// A lookout stares along the lane to the basket.
Lines Lane()
{
    return {"TTTTTTTTTTTTTT", "TETTSTTTTTBTTT", "T...........LT", "TTTTTTTTTTTTTT"};
}

const Lookout& First(const Run& run)
{
    return Yogi(run).GetWatch().Lookouts().front();
}

void Go(Run& run, std::string_view way, int steps)
{
    Play(run, way, steps * kStep);
}

/// In the lane, on the first cell that the lookout sees.
Run Seen()
{
    Run run = RunOn("yogi", Lane());
    Go(run, "down", 1);
    Go(run, "right", 6);
    BOOST_TEST_REQUIRE((First(run).GetMood() == Mood::Alarmed));
    return run;
}
}

BOOST_AUTO_TEST_SUITE(lookouts)

BOOST_AUTO_TEST_CASE(a_cone_widens_and_ends_and_a_tree_casts_a_shadow_but_not_for_a_tower)
{
    const Level level = LevelOf("yogi", {"EB......", "........", "........", "..T.....", "........"});
    const auto picture = [&](const Cone& cone) {
        const Park park(level);
        Grid<char> board(park.GetSize(), '.');
        for (const Cell cell : board.Cells())
            board[cell] = cone.Covers(park, cell) ? 'x' : '.';
        return Rows(board);
    };
    BOOST_TEST(picture({{0, 2}, Direction::Right}) ==
               Lines({"....xx..", "..xxxx..", "xxxxxx..", ".....x..", "........"}));
    BOOST_TEST(picture({{0, 2}, Direction::Right, true}) ==
               Lines({"....xxxx", "..xxxxxx", "xxxxxxxx", "..xxxxxx", "....xxxx"}));
}

BOOST_AUTO_TEST_CASE(he_shows_where_he_looks_next_for_over_half_a_second)
{
    Run run = RunOn("yogi", {"E.......B", ".........", "....L....", "........."});
    int warned = 0;
    std::optional<Cone> next;
    for (const Direction first = First(run).Facing(); First(run).Facing() == first; run.Tick())
        if ((next = First(run).NextSight()))
            ++warned;
    BOOST_TEST(warned * 20 == 640);
    BOOST_TEST((next && next->facing == First(run).Facing()));
}

BOOST_AUTO_TEST_CASE(he_shouts_before_he_runs_and_catches_a_bear_who_stays)
{
    Run run = Seen();
    Go(run, "", 3);
    BOOST_TEST(First(run).At() == Cell({12, 2}));
    BOOST_TEST(run.GetGame().State()["lookouts"][0]["mood"] == "chasing");
    Go(run, "", 4);
    BOOST_TEST(Yogi(run).Lives() == 2);
}

BOOST_AUTO_TEST_CASE(he_loses_yogi_in_a_bush_and_goes_home_and_the_second_star_is_gone)
{
    Run run = Seen();
    Go(run, "left", 3);
    Go(run, "", 2);
    Go(run, "up", 1);
    Go(run, "", 60);
    BOOST_TEST(
        (Yogi(run).Lives() == 3 && First(run).GetMood() == Mood::Watching && First(run).At() == Cell{12, 2}));
    BOOST_TEST(YogiStars().goals(run.GetGame().CurrentLevel(), {})[1].miss(run.GetGame()) == "1 mistake");
}

BOOST_AUTO_TEST_CASE(a_sandwich_holds_up_a_chase_and_a_basket_holds_the_next)
{
    Run run = Seen();
    Play(run, "drop");
    BOOST_TEST(JsonText(run.GetGame().State()["sandwich"]) == "[7,2]");
    Go(run, "", 10);
    BOOST_TEST((First(run).GetMood() == Mood::Gulping && !Yogi(run).GetWatch().HasSandwich()));
    BOOST_TEST(!First(run).WouldEat());
    Run slow = run;
    Go(slow, "", 12);
    BOOST_TEST(Yogi(slow).Lives() == 2);
    Go(run, "right", 3);
    Go(run, "up", 1);
    BOOST_TEST((run.GetGame().IsVictory() && Yogi(run).Lives() == 3 && Yogi(run).GetWatch().HasSandwich()));
}

BOOST_AUTO_TEST_CASE(twigs_draw_a_lookout_who_is_in_earshot)
{
    for (const char* lane : {"T...X.......LT", "T.X.........LT"})
    {
        Lines park = Lane();
        park[2] = lane;
        Run run = RunOn("yogi", park);
        Go(run, "down", 1);
        Go(run, "right", 3);
        BOOST_TEST((First(run).GetMood() == (lane[4] == kTwigs ? Mood::Following : Mood::Watching)));
    }
}

BOOST_AUTO_TEST_CASE(a_scout_walks_his_beat_and_a_tower_calls_him)
{
    Run run = RunOn("yogi", {"E.....Y", "TTTTTT.", "P....TB"});
    Go(run, "", 8);
    const Lookout& scout = Yogi(run).GetWatch().Lookouts().back();
    BOOST_TEST(scout.At() == Cell({4, 2}));
    Go(run, "right", 1);
    while (!First(run).IsAfterYogi() && run.GetGame().Ticks() < 1000)
        run.Tick();
    BOOST_TEST((First(run).IsAfterYogi() && scout.IsAfterYogi()));
}

BOOST_AUTO_TEST_CASE(the_checker_finds_the_way_with_the_sandwich_and_the_bot_takes_it_unseen)
{
    const ParkSolution way = SolvePark(Park(LevelOf("yogi", Lane())));
    BOOST_TEST((way.isUnseen && way.drops.size() == 1U));
    Run run = RunOn("yogi", Lane());
    BOOST_TEST((PlayBest(run) == Status::Won && run.GetGame().HarmsInLevel() == 0));
}

BOOST_AUTO_TEST_CASE(the_checker_falls_back_on_a_chase_and_refuses_too_many)
{
    const ParkSolution way = SolvePark(Park(LevelOf("yogi", {"E..BWL"})));
    BOOST_TEST((way.verdict.IsOk() && !way.isUnseen));
    BOOST_TEST(Contains(CheckText("yogi", {"EB" + std::string(31, kLookout)}), "the limit is 30 lookouts"));
}

BOOST_AUTO_TEST_SUITE_END()
