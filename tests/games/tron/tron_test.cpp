#include "forms/play/color_contrast.h"
#include "games/tron/arena.h"
#include "games/tron/engine.h"
#include "games/tron/tron_game.h"
#include "tests/support/support.h"

using namespace tron;

namespace
{
Lines Yard()
{
    return {"###########", "#.........#", "#.........#", "#..1......#",
            "#......2..#", "#.........#", "#.........#", "###########"};
}

const TronGame& Tron(const Run& run)
{
    return run.GetGame().As<TronGame>();
}

int LongestPath(Grid<bool>& free, Cell from)  // NOLINT(misc-no-recursion)
{
    int longest = 0;
    for (const Direction way : kDirections)
        if (free.Holds(from + way, true))
        {
            free[from + way] = false;
            longest = std::max(longest, 1 + LongestPath(free, from + way));
            free[from + way] = true;
        }
    return longest;
}

bool IsFair(const Level& level)
{
    const Size size = level.board.GetSize();
    const auto holdsUnder = [&](bool flipsRows) {
        return std::ranges::all_of(size.Cells(), [&](Cell cell) {
            const char twin =
                level.board[{size.width - 1 - cell.x, flipsRows ? size.height - 1 - cell.y : cell.y}];
            return level.board[cell] == (twin == '1' ? '2' : twin == '2' ? '1' : twin);
        });
    };
    return holdsUnder(true) || holdsUnder(false);
}
}

BOOST_AUTO_TEST_SUITE(tron)

BOOST_AUTO_TEST_CASE(each_rider_has_its_own_queue_of_turns_and_cannot_reverse)
{
    Run run = RunOn("tron", Yard());
    Play(run, "up p2:right left p2:down");
    Play(run, "");
    BOOST_TEST(JsonText(run.GetGame().State()["trails"]) == "[[[3,3],[3,2],[2,2]],[[7,4],[7,5],[7,6]]]");
}

BOOST_AUTO_TEST_CASE(entering_one_cell_or_swapping_cells_is_a_draw_for_either_player_one)
{
    for (const char* lane : {"1...2", "2...1", "1..2", "2..1"})
    {
        Run run = RunOn("tron", {lane});
        Play(run, "", 2);
        BOOST_TEST(run.GetGame().GetStatus() == Status::Draw);
        BOOST_TEST((Tron(run).Riders()[0].hit == Hit::HeadOn && !run.GetGame().Earned()));
    }
}

BOOST_AUTO_TEST_CASE(both_crashing_at_once_is_a_draw)
{
    Run run = RunOn("tron", Yard());
    Play(run, "up p2:down", 3);
    BOOST_TEST(run.GetGame().GetStatus() == Status::Draw);
}

BOOST_AUTO_TEST_CASE(a_wall_the_boundary_or_the_others_trail_loses)
{
    Run boundary = RunOn("tron", {"1....", "....2"});
    Play(boundary, "up");
    BOOST_TEST(Tron(boundary).Winner() == 2);
    BOOST_TEST(boundary.GetGame().Earned().value_or(Result{}).player == 1);

    Run trail = RunOn("tron", Yard());
    Play(trail, "", 3);
    Play(trail, "p2:up");
    BOOST_TEST((Tron(trail).Winner() == 1 && Tron(trail).Riders()[1].hit == Hit::OtherTrail));
}

BOOST_AUTO_TEST_CASE(ones_own_trail_is_deadly_in_arcade_and_harmless_in_classic)
{
    for (const bool classic : {false, true})
    {
        Run run = RunOn("tron", Yard(), 1, {{"rules", classic ? "classic" : "arcade"}});
        for (const char* turn : {"up", "left", "down", "right"})
            Play(run, turn);
        BOOST_TEST(run.GetGame().GetStatus() == (classic ? Status::Playing : Status::Lost));
    }
}

BOOST_AUTO_TEST_CASE(classic_is_one_cell_a_second_in_an_empty_arena_and_cannot_go_on_for_ever)
{
    Run run = RunOn("tron", {"#########", "#.#...#.#", "#.1.#.2.#", "#.......#", "#########"}, 1,
                    {{"rules", "classic"}});
    BOOST_TEST(run.GetGame().TickLength().count() == 1000);
    BOOST_TEST(run.GetGame().State()["board"][1] == "#.......#");
    for (int lap = 0; lap < 20; ++lap)
        for (const char* turns : {"up p2:up", "left p2:right", "down p2:down", "right p2:left"})
            Play(run, turns);
    BOOST_TEST((run.GetGame().GetStatus() == Status::Draw && !Tron(run).Riders()[0].hit));
}

BOOST_AUTO_TEST_CASE(the_computers_wins_stay_out_of_the_table)
{
    Run run = RunOn("tron", {"1....", "....2"}, 1, {{"difficulty", "champion"}});
    Play(run, "up");
    BOOST_TEST((Tron(run).Winner() == 2 && !run.GetGame().Earned()));
}

BOOST_AUTO_TEST_CASE(a_contest_map_reads_as_it_is_and_a_faulty_one_is_explained)
{
    BOOST_TEST(CheckText("tron", {"6 3", "######", "#1  2#", "######"}) == "ok");
    BOOST_TEST(CheckText("tron", {"6 4", "######", "#1  2#", "######"}) ==
               "1: this line says 6x4, but the board is 6x3");
    BOOST_TEST(Contains(CheckText("tron", {"#1  1#"}), "a second start for rider one"));
    BOOST_TEST(Contains(CheckText("tron", {"#1# 2#"}), "rider 1 is walled in"));
}

BOOST_AUTO_TEST_CASE(shipped_and_generated_arenas_are_fair)
{
    for (const Level& level : FindGame("tron").ShippedLevels())
        BOOST_TEST(IsFair(level), level.name);
    for (Seed seed = 0; seed < 2000; ++seed)
    {
        const Level level =
            GenerateArena(seed, {6 + static_cast<int>(seed % 30), 6 + static_cast<int>(seed % 19)});
        BOOST_TEST_REQUIRE((IsFair(level) && CheckArena(level).IsOk()), "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(once_apart_the_engine_rides_the_longest_path_that_there_is)
{
    Random random(2);
    for (int round = 0; round < 300; ++round)
    {
        Position position{Grid<bool>({8, 4}, false), {2, 2}, {7, 0}};
        for (const Cell cell : Size{6, 4}.Cells())
            position.free[cell] = cell != position.own && random.Percent(78);
        const int longest = LongestPath(position.free, position.own);
        Engine engine;
        int moves = 0;
        for (; const auto way = engine.Choose(position, Effort(1'000'000)); ++moves)
        {
            position.own = position.own + *way;
            BOOST_TEST_REQUIRE(position.free.Holds(position.own, true));
            position.free[position.own] = false;
        }
        BOOST_TEST_REQUIRE(moves == longest, "round " << round);
    }
}

BOOST_AUTO_TEST_CASE(the_engine_shuts_the_door_when_it_can)
{
    const Level level = LevelOf("tron", {"........#...", "............", ".......1#..2"});
    Position position{Grid<bool>(level.board.GetSize(), false), {7, 2}, {11, 2}};
    for (const Cell cell : level.board.Find('.'))
        position.free[cell] = true;
    BOOST_TEST((Engine().Choose(position, Effort(100'000)) == Direction::Up));
}

BOOST_AUTO_TEST_CASE(the_computer_plays_the_largest_arena)
{
    Run run = RunOf("tron", {GeneratedLevel{{256, 256}}, {{"speed", "fast"}}});
    BOOST_TEST(PlayBest(run, 3) == Status::Playing);
}

BOOST_AUTO_TEST_CASE(normal_beats_easy_three_games_in_four)
{
    int wins = 0;
    for (Seed seed = 0; seed < 40; ++seed)
    {
        const Run run =
            PlayedOut("normal", RunOf("tron", {GeneratedLevel{{17, 13}}, {{"difficulty", "easy"}}, seed}));
        wins += Tron(run).Winner() == 1 ? 1 : 0;
    }
    BOOST_TEST(wins >= 30);
}

BOOST_AUTO_TEST_CASE(colours_that_are_too_alike_are_told)
{
    BOOST_TEST(LookAlike({255, 0, 0}, {225, 30, 20}));
    BOOST_TEST(LookAlike({20, 20, 60}, {7, 11, 24}));
    BOOST_TEST(!LookAlike({34, 211, 238}, {255, 138, 30}));
}

BOOST_AUTO_TEST_CASE(an_end_is_a_victory_if_a_person_has_won)
{
    const auto riderTwoWins = [](const Options& options) {
        Run run = RunOn("tron", {"1....", "....2"}, 1, options);
        Play(run, "up");
        return run.GetGame().IsVictory();
    };
    BOOST_TEST(riderTwoWins({}));
    BOOST_TEST(riderTwoWins({{"rider1", "easy"}}));
    BOOST_TEST(!riderTwoWins({{"difficulty", "easy"}}));
}

BOOST_AUTO_TEST_CASE(the_arena_that_is_shown_for_classic_is_the_one_that_is_played)
{
    const Level level = LevelOf("tron", {"Pillar", "#####", "#1#2#", "#...#", "#####"});
    const Run run = RunOf("tron", {level, {{"rules", "classic"}}});
    const Level shown = ArenaAsPlayed(level, run.GetGame().GetSetup().options);
    BOOST_TEST((shown.board == Tron(run).Board() && shown.name == "Empty 5 × 4"));
    BOOST_TEST(ArenaAsPlayed(level, run.Type().CompleteOptions({})).name == "Pillar");
}

BOOST_AUTO_TEST_SUITE_END()
