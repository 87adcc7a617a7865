#include "games/core/support/text.h"
#include "games/maze/maze_game.h"
#include "tests/games/maze/obstacles.h"

#include <cmath>
#include <set>

using namespace maze;

namespace
{
/// Cells are 25 units, walls 2.5 thick, and the circle's radius is 3.75.
Lines Hook()
{
    return {"o---o---o---o---o", "|             G |", "o   o---o---o---o", "| S             |",
            "o---o---o---o---o"};
}

double Units(const Json& number)
{
    return number.get<double>();
}

double DistanceToBox(const Json& point, const Json& box)
{
    const double x = Units(point[0]);
    const double y = Units(point[1]);
    return std::hypot(x - std::clamp(x, Units(box[0]), Units(box[2])),
                      y - std::clamp(y, Units(box[1]), Units(box[3])));
}

/// Checks the promises about roadblocks from the printed state alone.
bool HasFairRoadblocks(const Json& state)
{
    const double diameter = 2 * Units(state["circle"][2]);
    const double cell = Units(state["cell"]);
    const Json start{Units(state["circle"][0]) - 0.34 * cell, Units(state["circle"][1]) - 0.34 * cell,
                     Units(state["circle"][0]) + 0.34 * cell, Units(state["circle"][1]) + 0.34 * cell};
    for (const Json& block : state["roadblocks"])
    {
        const double radius = Units(block[2]);
        if (DistanceToBox(block, start) <= radius)
            return false;
        for (const Json& goal : state["goals"])
            if (DistanceToBox(block, goal) <= radius)
                return false;
        // Across its cell, away from the side that it stands by.
        const auto offCentre = [&](const Json& place) {
            return std::abs(std::fmod(Units(place), cell) - cell / 2);
        };
        const double gap = cell / 2 + std::max(offCentre(block[0]), offCentre(block[1])) - radius -
                           Units(state["wall_width"]) / 2;
        if (gap < 2 * diameter)
            return false;
    }
    return !state["roadblocks"].empty();
}

bool HasRoadblockOnRoute(const MazeGame& game)
{
    const std::vector<Cell> route = game.GetMaze().RouteFrom(game.GetMaze().Start());
    return std::ranges::any_of(game.Roadblocks(), [&](const Disc& block) {
        return std::ranges::count(route, game.GetMaze().CellAt(block.centre)) > 0;
    });
}

}

BOOST_AUTO_TEST_SUITE(maze)

BOOST_AUTO_TEST_CASE(a_jump_across_a_wall_loses_at_the_first_point_of_contact)
{
    Run run = RunOn("maze", Hook());
    Play(run, "drag 12.5 37.5 drag 87.5 12.5");
    BOOST_TEST(run.GetGame().GetStatus() == Status::Lost);
    BOOST_TEST(Units(run.GetGame().State()["circle"][1]) == 30, boost::test_tools::tolerance(0.0001));
    BOOST_TEST(Units(run.GetGame().State()["contact"][1]) == 26.25, boost::test_tools::tolerance(0.0001));
    BOOST_TEST((Touched(run) == Obstacle::Wall));
    BOOST_TEST(!run.GetGame().Earned());
}

BOOST_AUTO_TEST_CASE(a_hair_from_the_boundary_is_safe_and_touching_it_loses)
{
    Run run = RunOn("maze", Hook());
    Play(run, "drag 5.001 37.5");
    BOOST_TEST(run.GetGame().GetStatus() == Status::Playing);
    Play(run, "drag 5 37.5");
    BOOST_TEST((Touched(run) == Obstacle::Boundary));
}

BOOST_AUTO_TEST_CASE(a_gap_in_the_border_is_still_the_boundary)
{
    Run run = RunOn("maze", {"o   o---o", "| S   G |", "o---o---o"});
    Play(run, "drag 25 -1e300");
    BOOST_TEST((Touched(run) == Obstacle::Boundary));
}

BOOST_AUTO_TEST_CASE(a_roadblock_loses)
{
    Run run = RunOn("maze", Hook());
    const Disc block = run.GetGame().As<MazeGame>().Roadblocks().front();
    Play(run, "drag 12.5 12.5");
    run.Step({kDrag({block.centre.x, 125'000}), kDrag(block.centre)});
    BOOST_TEST((Touched(run) == Obstacle::Roadblock));
}

BOOST_AUTO_TEST_CASE(a_drag_through_the_goal_wins_before_the_wall_behind_it)
{
    Run run = RunOn("maze", Hook());
    Play(run, "drag 12.5 12.5", 50);
    Play(run, "drag 500 12.5");
    BOOST_TEST(run.GetGame().GetStatus() == Status::Won);
    BOOST_TEST(run.GetGame().Earned().value_or(Result{}).values.ms == 1000);
}

BOOST_AUTO_TEST_CASE(the_sweep_agrees_with_the_printed_walls)
{
    Random random(1);
    for (Seed seed = 0; seed < 300; ++seed)
    {
        Run run = RunOf("maze", {GeneratedLevel{{5, 4}}, {}, seed});
        while (!run.GetGame().IsOver())
        {
            const FinePoint at = run.GetGame().As<MazeGame>().Circle().centre;
            run.Step(
                {kDrag({at.x + random.Between(-90'000, 90'000), at.y + random.Between(-90'000, 90'000)})});
        }
        const Json state = run.GetGame().State();
        double nearest = 100;
        for (const Json& wall : state["walls"])
            nearest =
                std::min(nearest, DistanceToBox(state["circle"], wall) - Units(state["wall_width"]) / 2);
        for (const Json& block : state["roadblocks"])
            nearest =
                std::min(nearest, DistanceToBox(state["circle"], {block[0], block[1], block[0], block[1]}) -
                                      Units(block[2]));
        if (state["status"] == "lost")
            BOOST_TEST(std::abs(nearest - Units(state["circle"][2])) < 0.001);
    }
}

BOOST_AUTO_TEST_CASE(a_tap_nudges_and_a_held_key_glides)
{
    Run run = RunOn("maze", Hook());
    const auto stride = [&](std::string_view line) {
        const int before = run.GetGame().As<MazeGame>().Circle().centre.x;
        Play(run, line);
        return run.GetGame().As<MazeGame>().Circle().centre.x - before;
    };
    BOOST_TEST(stride("right") == 5000);
    Play(run, "right", 15);
    BOOST_TEST(stride("right") == 14'000);
    BOOST_TEST(stride("") == 0);
    BOOST_TEST(stride("left") == -5000);
}

BOOST_AUTO_TEST_CASE(a_still_maze_can_be_finished_by_taps_alone)
{
    for (Seed seed = 0; seed < 14; ++seed)
    {
        Run run = RunOf("maze", {GeneratedLevel{{8, 8}}, {}, seed});
        const auto& game = run.GetGame().As<MazeGame>();
        const std::vector<Cell> route = game.GetMaze().RouteFrom(game.GetMaze().Start());
        for (std::size_t step = 1; step < route.size(); ++step)
            for (int tap = 0; tap < 50; ++tap)
            {
                run.Step({Steer{Toward(route[step - 1], route[step])}});
                run.Tick();
            }
        BOOST_TEST(game.GetStatus() == Status::Won);
    }
}

BOOST_AUTO_TEST_CASE(the_bot_finishes_thousands_of_generated_mazes_past_fair_roadblocks)
{
    constexpr std::array<Size, 6> small{{{2, 2}, {2, 3}, {3, 3}, {7, 2}, {4, 5}, {6, 6}}};
    for (Seed seed = 0; seed < 3000; ++seed)
    {
        Run run =
            RunOf("maze",
                  {GeneratedLevel{seed % 100 == 0 ? Size{20, 20} : small.at(seed % small.size())}, {}, seed});
        const bool isFair =
            HasFairRoadblocks(run.GetGame().State()) && HasRoadblockOnRoute(run.GetGame().As<MazeGame>());
        BOOST_TEST_REQUIRE((isFair && PlayBest(run) == Status::Won), "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(even_two_cells_get_a_fair_roadblock_in_a_new_place)
{
    std::set<int> places;
    for (Seed seed = 0; seed < 50; ++seed)
    {
        Run run = RunOn("maze", {"o---o---o", "| S   G |", "o---o---o"}, seed);
        places.insert(run.GetGame().As<MazeGame>().Roadblocks().front().centre.y);
        BOOST_TEST(HasFairRoadblocks(run.GetGame().State()));
        BOOST_TEST(PlayBest(run) == Status::Won);
    }
    BOOST_TEST(places.size() > 30U);
}

BOOST_AUTO_TEST_CASE(without_marks_it_runs_from_the_bottom_left_to_the_farthest_cell)
{
    const Maze maze(LevelOf("maze", {"+---+---+", "|       |", "+---+   +", "|       |", "+---+---+"}));
    BOOST_TEST(maze.Start() == Cell({0, 1}));
    BOOST_TEST(maze.Goals() == std::vector<Cell>({{0, 0}}));
}

BOOST_AUTO_TEST_CASE(a_faulty_maze_is_explained)
{
    BOOST_TEST(Contains(CheckText("maze", {"o---o---o", "| S | G |", "o---o---o"}),
                        "unplayable: the goal at column 2, row 1 is walled off"));
    BOOST_TEST(Contains(CheckText("maze", {"o---o---o", "| S   S |", "o---o---o"}), "2: a second start"));
    BOOST_TEST(
        Contains(CheckText("maze", {"o---o---o", "| S   G |", "o-- o---o"}), "3: column 4 should hold"));
    BOOST_TEST(
        Contains(CheckText("maze", {"o---o---o", "| S|  G |", "o---o---o"}), "2: column 4 should hold"));
    BOOST_TEST(Contains(CheckText("maze", {"o---o---o", "| S   G |"}), "2: the maze must"));
}

BOOST_AUTO_TEST_CASE(each_maze_has_its_own_table_and_generated_ones_share_by_size)
{
    const auto key = [](const Choice& choice) { return RunOf("maze", choice).GetGame().Table().id.Key(); };
    BOOST_TEST(key({ShippedLevel{0}}) != key({ShippedLevel{1}}));
    BOOST_TEST(key({ShippedLevel{0}}) == key({FindGame("maze").ShippedLevels().front()}));
    BOOST_TEST(key({GeneratedLevel{{6, 6}}, {}, 1}) == key({GeneratedLevel{{6, 6}}, {}, 2}));
    BOOST_TEST(key({GeneratedLevel{{6, 6}}}) != key({GeneratedLevel{{10, 10}}}));
}

BOOST_AUTO_TEST_SUITE_END()
