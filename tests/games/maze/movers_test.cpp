#include "games/maze/maze_game.h"
#include "games/maze/passage.h"
#include "tests/games/maze/obstacles.h"

using namespace maze;

namespace
{
Lines Corridor(const std::string& cells)
{
    return {"o---o---o---o---o", cells, "o---o---o---o---o"};
}

}

BOOST_AUTO_TEST_SUITE(movers)

BOOST_AUTO_TEST_CASE(no_drag_however_long_jumps_a_shut_gate_and_an_open_one_lets_it_pass)
{
    for (const int wait : {0, 60})
    {
        Run run = RunOn("maze", Corridor("| S       D   G |"));
        Play(run, "", wait);
        Play(run, "drag 90 12.5");
        BOOST_TEST((wait == 0 ? Touched(run) == Obstacle::Gate : run.GetGame().GetStatus() == Status::Won));
    }
}

BOOST_AUTO_TEST_CASE(a_gate_closes_on_a_circle_that_stands_in_it)
{
    Run run = RunOn("maze", Corridor("| S       D   G |"));
    Play(run, "", 60);
    Play(run, "drag 62.5 12.5");
    BOOST_TEST(!run.GetGame().IsOver());
    Play(run, "", 200);
    BOOST_TEST((Touched(run) == Obstacle::Gate));
}

BOOST_AUTO_TEST_CASE(a_patrol_turns_at_the_wall_and_cannot_be_squeezed_past)
{
    Run run = RunOn("maze", Corridor("| S       H   G |"));
    Play(run, "drag 12.5 5.1");
    Play(run, "", 49);
    BOOST_TEST(JsonText(run.GetGame().State()["roadblocks"]) == "[[87.5,12.5,6.0]]");
    Play(run, "", 200);
    BOOST_TEST((Touched(run) == Obstacle::Roadblock));
}

BOOST_AUTO_TEST_CASE(a_windmill_turns_clockwise_and_sweeps_its_room)
{
    const Lines room{"o---o---o---o---o", "| S   W         |", "o---o   o   o---o", "|             G |",
                     "o---o---o---o---o"};
    BOOST_TEST(CheckText("maze", room) == "ok");
    Run run = RunOn("maze", room);
    BOOST_TEST(JsonText(run.GetGame().State()["sails"]) == "[[28.5,25.0,71.5,25.0]]");
    Play(run, "drag 37.5 12.5");
    Play(run, "", 20);
    BOOST_TEST(!run.GetGame().IsOver());
    Play(run, "", 20);
    BOOST_TEST((Touched(run) == Obstacle::Sail));
    BOOST_TEST(
        Contains(CheckText("maze", Corridor("| S       W   G |")), "needs a room of two cells by two"));
}

BOOST_AUTO_TEST_CASE(the_checker_wants_a_way_through_at_a_person_s_speed)
{
    BOOST_TEST(CheckText("maze", Corridor("| S       D   G |")) == "ok");
    const Lines blocked{"o---o---o---o", "| S |   | G |", "o   o---o   o", "| V   H   V |", "o---o---o---o"};
    BOOST_TEST(CheckText("maze", blocked) ==
               "unplayable: the gates and patrols leave no way through at two cells a second");
    BOOST_TEST(CheckText("maze", Corridor("| S       V   G |")) ==
               "unplayable: the patrol at column 3, row 1 has no room to move");
    BOOST_TEST(Contains(CheckText("maze", {"o---o---o", "| S   D |", "o   o   o", "|     G |", "o---o---o"}),
                        "needs a wall on each"));
}

BOOST_AUTO_TEST_CASE(all_but_the_first_two_mazes_move_and_are_won_with_their_gems_a_fifth_of_a_second_late)
{
    const GameType& type = FindGame("maze");
    for (std::size_t index = 0; index < type.ShippedCount(); ++index)
    {
        Run run = RunOf("maze", {ShippedLevel{index}});
        const auto& game = run.GetGame().As<MazeGame>();
        BOOST_TEST(game.GetMovers().IsEmpty() == (index < 2));
        if (game.GetMovers().IsEmpty())
            continue;
        const std::vector<Cell> cells =
            FindPassage(game.GetMaze(), game.GetMovers(), game.GetLoot(), Errand::GemsAndFlag).cells;
        Play(run, "", 10);
        for (std::size_t step = 1; step < cells.size(); ++step)
            for (int tick = 1; tick <= kTicksPerCell; ++tick)
                run.Step({kDrag(Along(game.GetMaze().Centre(cells[step - 1]),
                                      game.GetMaze().Centre(cells[step]), tick, kTicksPerCell))});
        BOOST_TEST((game.IsVictory() && game.GemsLeft() == 0U), game.CurrentLevel().name);
    }
}

BOOST_AUTO_TEST_SUITE_END()
