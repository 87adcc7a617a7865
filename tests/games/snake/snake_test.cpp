#include "games/snake/classic_snake.h"
#include "games/snake/desert.h"
#include "tests/support/support.h"

#include <set>

using namespace snake;

namespace
{
const Serpent& Snake(const Run& run)
{
    return run.GetGame().As<SnakeGame>().Snake();
}

std::optional<Cell> FoodIn(const Run& run)
{
    return run.GetGame().As<ClassicSnake>().Food();
}

/// The first game on the board whose snake sets off to the right.
Run HeadingRight(const Lines& board)
{
    for (Seed seed = 0;; ++seed)
        if (Run run = RunOn("snake", board, seed); Snake(run).Heading() == Direction::Right)
            return run;
}

Lines Open()
{
    return {10, std::string(10, '.')};
}

Run GrownTo(std::size_t length)
{
    for (Seed seed = 0;; ++seed)
    {
        Run run = RunOn("snake", Open(), seed);
        const auto bot = run.Type().MakeBot("best");
        while (Snake(run).Body().size() < length)
            run.Step(bot->Play(run.GetGame(), 0));
        const Cell head = Snake(run).Head();
        if (KingSteps(head, {5, 5}) <= 2 && Steps(head, FoodIn(run).value_or(head)) > 4)
            return run;
    }
}

void TurnRight(Run& run, int times)
{
    for (; times > 0; --times)
        run.Step({Steer{Turned(Snake(run).Heading(), 1)}});
}
}

BOOST_AUTO_TEST_SUITE(snake)

BOOST_AUTO_TEST_CASE(it_starts_two_long_at_the_centre_and_sets_off_where_there_is_room)
{
    std::set<Direction> headings;
    for (Seed seed = 0; seed < 40; ++seed)
    {
        Run run = RunOn("snake",
                        {".......", "...#...", ".......", ".......", ".......", ".......", "......."}, seed);
        BOOST_TEST(Snake(run).Head() == Cell({3, 3}));
        BOOST_TEST(Snake(run).Body().size() == 2U);
        headings.insert(Snake(run).Heading());
        Play(run, "", 3);
        BOOST_TEST(run.GetGame().GetStatus() == Status::Playing);
    }
    BOOST_TEST(headings == std::set({Direction::Right, Direction::Down, Direction::Left}));
}

BOOST_AUTO_TEST_CASE(two_turns_within_one_step_both_count)
{
    Run run = HeadingRight(Open());
    Play(run, "up left");
    BOOST_TEST(Snake(run).Head() == Cell({5, 4}));
    Play(run, "");
    BOOST_TEST(Snake(run).Head() == Cell({4, 4}));
}

BOOST_AUTO_TEST_CASE(the_opposite_direction_is_ignored)
{
    Run run = HeadingRight(Open());
    Play(run, "left");
    BOOST_TEST(Snake(run).Head() == Cell({6, 5}));
}

BOOST_AUTO_TEST_CASE(a_rock_the_boundary_and_its_own_body_end_the_game)
{
    Run rock = HeadingRight({"..........", "..........", ".........#", ".........."});
    Play(rock, "", 4);
    BOOST_TEST((Snake(rock).GetCrash() == Crash::Rock));

    Run edge = HeadingRight(Open());
    Play(edge, "", 5);
    BOOST_TEST((Snake(edge).GetCrash() == Crash::Boundary));

    Run bitten = GrownTo(5);
    TurnRight(bitten, 3);
    BOOST_TEST((Snake(bitten).GetCrash() == Crash::Itself));
    BOOST_TEST(bitten.GetGame().Earned().value_or(Result{}).values.score == 3);
}

BOOST_AUTO_TEST_CASE(the_cell_that_the_tail_is_leaving_is_free)
{
    Run run = GrownTo(4);
    TurnRight(run, 12);
    BOOST_TEST(run.GetGame().GetStatus() == Status::Playing);
}

BOOST_AUTO_TEST_CASE(food_is_never_in_a_sealed_pocket_or_a_dead_end)
{
    const Level level = LevelOf("snake", {"..#....", "..#..##", "###....", "......#", "####..."});
    Grid<char> board = level.board;
    for (const Cell cell : FoodCells(Terrain(level)))
        board[cell] = 'f';
    BOOST_TEST(Rows(board) == Lines({"..#ff..", "..#ff##", "###fff.", "...fff#", "####ff."}));
}

BOOST_AUTO_TEST_CASE(the_last_food_on_a_full_board_wins)
{
    Run run = RunOn("snake", {"....", "....", "....", "...."});
    const auto bot = run.Type().MakeBot("best");
    while (const std::optional<Cell> food = FoodIn(run))
    {
        BOOST_TEST_REQUIRE(std::ranges::count(Snake(run).Body(), *food) == 0);
        BOOST_TEST_REQUIRE(!run.GetGame().IsOver());
        run.Step(bot->Play(run.GetGame(), 0));
    }
    BOOST_TEST(run.GetGame().GetStatus() == Status::Won);
    BOOST_TEST(run.GetGame().Score() == 14);
}

BOOST_AUTO_TEST_CASE(a_players_own_desert_needs_no_tour_and_its_game_ends)
{
    const Lines odd{".....", ".#...", ".....", "...#.", "....."};
    BOOST_TEST(CheckText("snake", odd) == "ok");
    Run run = RunOn("snake", odd);
    BOOST_TEST(PlayBest(run, 10'000) != Status::Playing);
    BOOST_TEST(run.GetGame().Score() >= 5);
    BOOST_TEST(
        Contains(CheckText("snake", {"...", ".#.", "..."}), "unplayable: the snake starts at the centre"));
}

BOOST_AUTO_TEST_CASE(each_speed_has_its_own_table)
{
    std::set<std::string> tables;
    std::set<Milliseconds> ticks;
    for (const char* speed : {"slow", "normal", "hard"})
    {
        const Run run = RunOf("snake", {ShippedLevel{}, {{"difficulty", speed}}});
        tables.insert(run.GetGame().Table().id.Key());
        ticks.insert(run.GetGame().TickLength());
    }
    BOOST_TEST((tables.size() == 3 && ticks.size() == 3));
}

BOOST_AUTO_TEST_CASE(thousands_of_generated_deserts_are_won)
{
    for (Seed seed = 0; seed < 2000; ++seed)
    {
        const Size size = seed % 200 == 0
                              ? Size{20, 14}
                              : Size{4 + static_cast<int>(seed % 9), 4 + static_cast<int>(seed % 4)};
        Run run = RunOf("snake", {GeneratedLevel{size}, {}, seed});
        BOOST_TEST_REQUIRE(PlayBest(run) == Status::Won, "seed " << seed);
    }
}

BOOST_AUTO_TEST_SUITE_END()
