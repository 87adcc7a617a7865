#include "games/labyrinth/labyrinth_game.h"
#include "games/labyrinth/labyrinth_type.h"
#include "tests/support/support.h"

using namespace labyrinth;

namespace
{
Lines Ring()
{
    return {"#########", "#.......#", "#.#####.#", "#.#####.#", "#.#####.#", "#.......#", "#########"};
}

const LabyrinthGame& Dark(const Run& run)
{
    return run.GetGame().As<LabyrinthGame>();
}

/// Shares no code with the generator: it walls up each cell in turn, and floods.
bool SurvivesAnyOneBlockage(const Grid<char>& board)
{
    const Cell start{1, board.GetSize().height - 2};
    const Cell exit{board.GetSize().width - 2, 1};
    return std::ranges::all_of(board.Find('.'), [&](Cell blocked) {
        Grid<char> wet = board;
        if (blocked != start && blocked != exit)
            wet[blocked] = '#';
        for (std::vector<Cell> cells{start}; !cells.empty();)
        {
            const Cell cell = cells.back();
            cells.pop_back();
            if (std::exchange(wet[cell], wet[cell] == '.' ? 'w' : wet[cell]) == '.')
                cells.insert(
                    cells.end(),
                    {{cell.x + 1, cell.y}, {cell.x - 1, cell.y}, {cell.x, cell.y + 1}, {cell.x, cell.y - 1}});
        }
        return wet[exit] == 'w';
    });
}
}

BOOST_AUTO_TEST_SUITE(labyrinth)

BOOST_AUTO_TEST_CASE(the_dragon_goes_straight_turns_at_a_wall_and_back_only_in_a_dead_end)
{
    const Labyrinth tee(LevelOf("labyrinth", {"#####", "#...#", "##.##", "#####"}));
    BOOST_TEST(DragonsWays(tee, {2, 1}, Direction::Right) == std::vector{Direction::Right});
    BOOST_TEST(DragonsWays(tee, {2, 1}, Direction::Up) == std::vector({Direction::Right, Direction::Left}));
    BOOST_TEST(DragonsWays(tee, {2, 2}, Direction::Down) == std::vector{Direction::Up});
}

BOOST_AUTO_TEST_CASE(only_the_cells_within_three_are_seen_until_the_dragon_kills)
{
    Run run = RunOn("labyrinth", Ring());
    BOOST_TEST(Dark(run).Player().At() == Cell({1, 5}));
    BOOST_TEST(Dark(run).Visible().size() == 25U);
    BOOST_TEST(!Dark(run).IsVisible(Dark(run).GetDragon().At()));
    Play(run, "", 2000);
    BOOST_TEST(run.GetGame().GetStatus() == Status::Lost);
    BOOST_TEST(Steps(Dark(run).GetDragon().At(), Dark(run).Player().At()) == 1);
    BOOST_TEST(Dark(run).Visible().size() == 63U);
    BOOST_TEST(run.GetGame().Earned().value().values.score == 0);
}

BOOST_AUTO_TEST_CASE(the_player_and_the_dragon_never_pass_through_each_other)
{
    int deaths = 0;
    for (Seed seed = 0; seed < 200; ++seed)
    {
        Run run = RunOn("labyrinth", Ring(), seed);
        Play(run, "", static_cast<int>(seed % 16));
        while (!run.GetGame().IsOver())
        {
            BOOST_TEST_REQUIRE(Steps(Dark(run).GetDragon().At(), Dark(run).Player().At()) > 1);
            Play(run, Dark(run).Player().At().x < 7 ? "right" : "up");
        }
        deaths += run.GetGame().GetStatus() == Status::Lost ? 1 : 0;
    }
    BOOST_TEST((deaths > 20 && deaths < 180));
}

BOOST_AUTO_TEST_CASE(escapes_lead_to_larger_labyrinths_and_then_to_a_faster_dragon)
{
    Run run = RunOf("labyrinth", DefaultChoice(FindGame("labyrinth")));
    const auto bot = run.Type().MakeBot("best");
    for (int level = 1; level <= 22; ++level)
    {
        BOOST_TEST(Dark(run).GetLabyrinth().GetSize().width == std::min(9 + 2 * level, 31));
        BOOST_TEST(Dark(run).GetPace().dragon == std::clamp(27 - level, Dark(run).GetPace().player, 16));
        while (run.GetGame().LevelNumber() == level && !run.GetGame().IsOver())
            run.Step(bot->Play(run.GetGame(), 0));
    }
    const std::int64_t escapedAt = run.GetGame().Elapsed().count();
    while (!run.GetGame().IsOver())
        run.Step({Steer{Toward(Dark(run).Player().At(), Dark(run).GetDragon().At())},
                  Steer{kDirections.at(static_cast<std::size_t>(run.GetGame().Ticks() / 50 % 4))}});
    const Merit merit = run.GetGame().Earned().value_or(Result{}).merit;
    BOOST_TEST((merit.major == -22 && merit.minor == escapedAt));
}

BOOST_AUTO_TEST_CASE(the_dragon_roams_half_the_floor_and_the_shortest_route)
{
    for (Seed seed = 0; seed < 60; ++seed)
    {
        const Run run = RunOf("labyrinth", {GeneratedLevel{{11, 11}}, {}, seed});
        const Labyrinth& labyrinth = Dark(run).GetLabyrinth();
        Grid<bool> roamed(labyrinth.GetSize(), false);
        for (Seed luck = 0; luck < 40; ++luck)
        {
            Dragon dragon(Dark(run).GetDragon().At(), Dark(run).GetDragon().Heading(), luck);
            for (int step = 0; step < 300; ++step, dragon.Step(labyrinth))
                roamed[dragon.At()] = true;
        }
        BOOST_TEST(2 * roamed.Find(true).size() >= labyrinth.Floor().size());
        BOOST_TEST(
            std::ranges::any_of(labyrinth.ShortestRoute(), [&](Cell cell) -> bool { return roamed[cell]; }));
    }
}

BOOST_AUTO_TEST_CASE(a_faulty_labyrinth_is_explained)
{
    BOOST_TEST(Contains(CheckText("labyrinth", {"#####", "#....", "#####"}), "2: the border must be wall"));
    BOOST_TEST(Contains(CheckText("labyrinth", {"#####", "#.#.#", "#####"}), "the exit cannot be reached"));
    BOOST_TEST(Contains(CheckText("labyrinth", {"#########", "#...#...#", "#.......#", "#########"}),
                        "all pass column 4, row 3"));
    BOOST_TEST(Contains(CheckText("labyrinth", {"#####", "#...#", "#...#", "#####"}), "out of sight"));
}

BOOST_AUTO_TEST_CASE(thousands_of_generated_labyrinths_have_two_routes_and_are_escaped)
{
    for (Seed seed = 0; seed < 2000; ++seed)
    {
        const Level level =
            GenerateLabyrinth(seed, seed % 100 == 0 ? Size{21, 15} : Size{7 + static_cast<int>(seed % 3), 7});
        Run run = RunOf("labyrinth", {level, {}, seed});
        BOOST_TEST_REQUIRE((SurvivesAnyOneBlockage(level.board) && PlayBest(run, 100'000) == Status::Won),
                           "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(danger_goes_by_the_corridors_and_gives_no_direction)
{
    const Labyrinth ring(LevelOf("labyrinth", Ring()));
    BOOST_TEST(DangerOf(ring, {4, 1}, {5, 1}) == 100);
    BOOST_TEST(DangerOf(ring, {4, 1}, {7, 1}) == DangerOf(ring, {4, 1}, {1, 1}));
    BOOST_TEST(DangerOf(ring, {4, 1}, {4, 5}) == 25);  // four cells apart, but ten steps round

    const Labyrinth longRing(LevelOf("labyrinth", {"###############", "#.............#", "#.###########.#",
                                                   "#.............#", "###############"}));
    BOOST_TEST(DangerOf(longRing, {7, 1}, {7, 3}) == 0);
}

BOOST_AUTO_TEST_CASE(the_heart_is_still_without_danger_and_beats_faster_with_more)
{
    const auto beatsIn10Seconds = [](int danger) {
        Heart heart;
        int beats = 0;
        for (int tick = 0; tick < 500; ++tick)
            beats += heart.Tick(danger) ? 1 : 0;
        return beats;
    };
    BOOST_TEST(beatsIn10Seconds(0) == 0);
    BOOST_TEST(beatsIn10Seconds(8) == 11);
    BOOST_TEST(beatsIn10Seconds(100) == 30);
}

BOOST_AUTO_TEST_CASE(every_death_has_half_a_second_of_warning_and_a_large_labyrinth_is_mostly_quiet)
{
    int deaths = 0;
    std::int64_t ticks = 0;
    std::int64_t quietTicks = 0;
    for (Seed seed = 0; seed < 40; ++seed)
    {
        // The dragon is as fast as it ever gets, and the player runs blindly along the shortest way.
        Run run(
            FindGame("labyrinth"),
            {.seed = seed, .levels = {GenerateLabyrinth(seed, {31, 31})}, .tuning = {{"dragon_ticks", 8}}});
        const Walk route = Dark(run).GetLabyrinth().ShortestRoute();
        std::int64_t warned = 0;
        while (!run.GetGame().IsOver())
        {
            warned = Dark(run).Danger() > 0 ? warned + 1 : 0;
            quietTicks += warned == 0 ? 1 : 0;
            const auto step = StepAlong(route, Dark(run).Player(), run.GetGame().Ticks());
            run.Step(step ? std::vector<Command>{*step} : std::vector<Command>());
        }
        ticks += run.GetGame().Ticks();
        if (run.GetGame().GetStatus() == Status::Won)
            continue;
        ++deaths;
        BOOST_TEST(warned >= std::min<std::int64_t>(25, run.GetGame().Ticks()));
    }
    BOOST_TEST((deaths >= 3 && quietTicks > ticks * 2 / 3));
}

BOOST_AUTO_TEST_CASE(the_explorer_gets_further_with_the_warning_than_without)
{
    const auto escapesOf = [](std::string_view bot) {
        std::int64_t escapes = 0;
        for (Seed seed = 0; seed < 12; ++seed)
        {
            Run run = RunOf("labyrinth", {GeneratedLevel{{11, 11}}, {}, seed});
            PlayOut(run, *run.Type().MakeBot(bot), 4000);
            escapes += run.GetGame().Score();
        }
        return escapes;
    };
    BOOST_TEST(escapesOf("explorer") > escapesOf("deaf"));
}

BOOST_AUTO_TEST_SUITE_END()
