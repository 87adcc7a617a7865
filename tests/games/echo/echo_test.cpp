#include "games/echo/echo_game.h"
#include "games/echo/echo_type.h"
#include "games/echo/room_solver.h"
#include "tests/support/support.h"

#include <set>

using namespace echo;

namespace
{
void Make(Run& run, std::string_view moves)
{
    for (const Move move : ReadMoves(moves).value_or(Moves()))
        run.Step({CommandFor(move)});
}

std::string Field(const Run& run, const std::string& name)
{
    return JsonText(run.GetGame().State()[name]);
}

void RequireParAndEcho(const Level& level)
{
    Run run = RunOf("echo", {level});
    Make(run, level.properties.at("solution"));
    BOOST_TEST(run.GetGame().GetStatus() == Status::Won, level.name);
    BOOST_TEST(run.GetGame().Score() == ParOf(level).value_or(0), level.name);
    BOOST_TEST((SolveRoom(Room(level), 0).end == SearchEnd::Impossible), level.name);
}
}

BOOST_AUTO_TEST_SUITE(echo)

BOOST_AUTO_TEST_CASE(each_shipped_solution_makes_par_and_none_can_be_won_with_no_echo)
{
    for (const Level& level : FindGame("echo").ShippedLevels())
        RequireParAndEcho(level);
}

BOOST_AUTO_TEST_CASE(so_it_is_with_generated_rooms)
{
    for (Seed seed = 0; seed < 12; ++seed)
        RequireParAndEcho(FindGame("echo").Generate(seed, {9, 5}));
}

BOOST_AUTO_TEST_CASE(varied_rooms_are_of_six_kinds_and_none_is_solved_by_parking_echoes)
{
    std::set<std::string> kinds;
    for (Seed seed = 0; seed < 13; ++seed)
    {
        const Level room = FindGame("echo").Generate(seed, {11, 5}, {{"rooms", "varied"}});
        RequireParAndEcho(room);
        BOOST_TEST(
            (SolveByParking(Room(room), kMostStates).end == SearchEnd::Impossible && !PlainPlan(Room(room))),
            seed);
        kinds.insert(room.name);
    }
    BOOST_TEST(kinds.size() == 6U);
    BOOST_TEST((SolveByParking(Room(FindGame("echo").Generate(1, {9, 5}, {}, 1)), kMostStates).end ==
                SearchEnd::Found));
}

BOOST_AUTO_TEST_CASE(an_anvil_stays_through_a_rewind_holds_a_plate_and_comes_back_with_undo)
{
    Run run = RunOn("echo", {"1I@A.X"});
    Make(run, "L/");
    BOOST_TEST(Field(run, "anvils") + Field(run, "open") == R"([[0,0]]["A"])");
    Play(run, "undo undo");
    BOOST_TEST(Field(run, "anvils") == "[[1,0]]");
}

BOOST_AUTO_TEST_CASE(an_anvil_keeps_off_the_start_and_cracked_floor_and_ousts_a_crate)
{
    Run cracked = RunOn("echo", {"~I@X"});
    Make(cracked, "L");
    BOOST_TEST(Field(cracked, "anvils") == "[[1,0]]");
    Run start = RunOn("echo", {"@I.#X", "...##"});
    Make(start, "DRRUL");
    BOOST_TEST(Field(start, "anvils") == "[[1,0]]");
    Run crate = RunOn("echo", {"@...#X", ".IO.##", "....##"});
    Make(crate, "RRDULLDR/");
    BOOST_TEST(Field(crate, "anvils") + Field(crate, "crates") == "[[2,1]][]");
}

BOOST_AUTO_TEST_CASE(nothing_enters_or_leaves_an_arrow_against_it)
{
    Run run = RunOn("echo", {"@>.#X", "#.###"});
    Make(run, "RL");
    BOOST_TEST(Field(run, "player") == "[1,0]");
    Make(run, "DURL");
    BOOST_TEST(Field(run, "player") == "[2,0]");
    Run pushing = RunOn("echo", {"X@O<."});
    Make(pushing, "R");
    BOOST_TEST(Field(pushing, "crates") == "[[2,0]]");
    BOOST_TEST(Contains(CheckText("echo", {"@<X"}), "unplayable: arrows, walls"));
    BOOST_TEST(CheckText("echo", {"@", "v", "X"}) == "ok");
}

BOOST_AUTO_TEST_CASE(an_echo_s_next_place_is_foretold_even_when_it_will_be_blocked)
{
    Run run = RunOn("echo", {"@..#X", "...##"});
    const auto& game = run.GetGame().As<EchoGame>();
    Make(run, "WR/");
    BOOST_TEST(game.GetRoom().NextPlaces(game.Now()).at(0) == Cell({0, 0}));
    Make(run, "D");
    BOOST_TEST(game.GetRoom().NextPlaces(game.Now()).at(0) == Cell({1, 0}));
    Make(run, "L");
    BOOST_TEST(game.GetRefusal().has_value());
    Play(run, "undo right");
    BOOST_TEST(game.GetRoom().NextPlaces(game.Now()).at(0) == Cell({0, 0}));
}

BOOST_AUTO_TEST_CASE(the_plain_plan_waits_for_its_echo_and_knows_no_crates)
{
    Run run = RunOn("echo", {"1..@A.X"});
    const std::optional<Moves> plan = PlainPlan(Room(run.GetGame().CurrentLevel()));
    BOOST_TEST(MovesText(plan.value_or(Moves())) == "LLL/WWWRRR");
    Make(run, "LLL/WWWRRR");
    BOOST_TEST(run.GetGame().GetStatus() == Status::Won);
    BOOST_TEST(!PlainPlan(Room(RunOn("echo", {"1O@A.X"}).GetGame().CurrentLevel())));
}

BOOST_AUTO_TEST_CASE(a_room_too_large_to_search_is_playable_if_the_plain_plan_wins)
{
    Level level{.properties = {{"echoes", "3"}, {"turns", "500"}}, .board = Grid<char>({90, 60}, '.')};
    for (int y = 0; y < 60; ++y)
        for (const int x : {30, 60, 80})
            level.board[{x, y}] = '#';
    for (const auto& [symbol, cell] : std::map<char, Cell>{{'@', {1, 1}},
                                                           {'1', {2, 58}},
                                                           {'A', {30, 5}},
                                                           {'2', {40, 50}},
                                                           {'B', {60, 9}},
                                                           {'3', {70, 55}},
                                                           {'C', {80, 2}},
                                                           {'X', {88, 50}}})
        level.board[cell] = symbol;
    BOOST_TEST(CheckRoom(level).IsOk());
}

BOOST_AUTO_TEST_CASE(an_echo_repeats_the_attempt_then_stands_still_and_holds_the_door)
{
    Run run = RunOn("echo", {"1.@.A.X"});
    Make(run, "RR");
    BOOST_TEST(Field(run, "player") == "[3,0]");
    Make(run, "LLL/");
    BOOST_TEST(Field(run, "player") == "[2,0]");
    Play(run, "undo", 5);
    Make(run, "LL/WWW");
    BOOST_TEST(Field(run, "echoes") == "[[0,0]]");
    BOOST_TEST(Field(run, "open") == "[\"A\"]");
    Make(run, "RRRR");
    BOOST_TEST(run.GetGame().GetStatus() == Status::Won);
    BOOST_TEST(run.GetGame().Score() == 9);
}

BOOST_AUTO_TEST_CASE(a_door_needs_every_one_of_its_plates)
{
    Run run = RunOn("echo", {"1@O1", "##AX"});
    Make(run, "R");
    BOOST_TEST(Field(run, "open") == "[]");
    Make(run, "LL");
    BOOST_TEST(Field(run, "open") == "[\"A\"]");
}

BOOST_AUTO_TEST_CASE(a_blocked_echo_loses_that_step)
{
    Run run = RunOn("echo", {"@....X"});
    Make(run, "WRR/RWR");
    BOOST_TEST(Field(run, "echoes") == "[[0,0]]");
}

BOOST_AUTO_TEST_CASE(cracked_floor_gives_way_and_a_crate_mends_it)
{
    Run run = RunOn("echo", {"@~O..", "....X"});
    Make(run, "RDRRUL");
    BOOST_TEST(Field(run, "pits") == "[]");
    BOOST_TEST(Field(run, "crates") == "[]");
    Make(run, "/WDUR");
    BOOST_TEST(Field(run, "pits") == "[[1,0]]");
    BOOST_TEST(Field(run, "player") == "[0,0]");
}

BOOST_AUTO_TEST_CASE(turns_and_echoes_are_limited_and_undo_is_not)
{
    Run run = RunOn("echo", {"echoes: 1", "turns: 2", "@.X"});
    Make(run, "/WWW/W/");
    BOOST_TEST(run.GetGame().Score() == 3);
    BOOST_TEST(Field(run, "echoes_left") == "0");
    Play(run, "undo", 99);
    BOOST_TEST((run.GetGame().Score() == 0 && Field(run, "echoes_left") == "1"));
}

BOOST_AUTO_TEST_CASE(a_faulty_room_is_explained_and_a_search_that_cannot_tell_says_so)
{
    BOOST_TEST(CheckText("echo", {"name: A", "turns: many", "@.X"}) ==
               "2: turns must be a whole number from 1 to 500");
    BOOST_TEST(Contains(CheckText("echo", {"@AX"}), "doors that have no plate"));
    BOOST_TEST(Contains(CheckText("echo", {"echoes: 0", "1@.AX"}), "allows no echo"));
    BOOST_TEST(Contains(CheckText("echo", {"echoes: 1", "1.@.A1X"}), "undecided"));
}

BOOST_AUTO_TEST_CASE(undo_brings_back_what_a_restart_cleared)
{
    Run run = RunOn("echo", {"1.@.A.X"});
    Make(run, "LL/W");
    const std::string before = Field(run, "echoes");
    BOOST_TEST(run.GetGame().HasStake());
    Play(run, "restart");
    BOOST_TEST((Field(run, "echoes") == "[]" && run.GetGame().Score() == 0));
    Play(run, "restart undo");
    BOOST_TEST((Field(run, "echoes") == before && run.GetGame().Score() == 3));
    BOOST_TEST(run.GetGame().TicksInLevel() == run.GetGame().Ticks());
}

BOOST_AUTO_TEST_CASE(a_result_is_timed_from_the_last_restart)
{
    Run run = RunOn("echo", {"@.X"});
    Play(run, "wait", 10);
    Play(run, "restart right");
    Play(run, "right");
    BOOST_TEST(run.GetGame().Earned().value().values.ms == 20);
}

BOOST_AUTO_TEST_CASE(a_large_room_is_a_small_one_walled_in_but_not_under_the_first_rules)
{
    const GameType& type = FindGame("echo");
    const Options varied{{"rooms", "varied"}};
    const Level bounded = type.Generate(4, {16, 12}, varied);
    const Level old = type.Generate(4, {16, 12}, varied, 1);
    BOOST_TEST((bounded.board.GetSize() == Size{16, 12} && Rows(bounded.board)[1] == std::string(16, '#')));
    BOOST_TEST(old.ContentKey() == "b1f6b759358539c7");  // as 1.1.0 makes it
    BOOST_TEST(type.check(bounded).IsOk());
}

BOOST_AUTO_TEST_SUITE_END()
