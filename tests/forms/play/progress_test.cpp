#include "forms/play/current_player.h"
#include "forms/play/launch.h"
#include "forms/play/progress.h"
#include "games/core/board/walker.h"
#include "games/core/support/files.h"
#include "games/maze/maze_game.h"
#include "games/tron/tron_game.h"
#include "games/yogi/yogi_game.h"
#include "tests/support/stores.h"

namespace
{
struct Player : ScratchStore
{
    Player() { player.SwitchTo(PlayerName("Ann")); }

    void SaveRun(const Run& run, std::string_view name = "Ann")
    {
        store.Save({run.Type().id, run.GetGame().Earned().value(), PlayerName(name), ReplayText(run)});
    }

    /// The bot plays, after that many ticks of standing still.
    static Run BotsRun(std::string_view game, std::size_t level, int idleTicks = 0)
    {
        Run run = RunOf(game, {ShippedLevel{level}, {}, 1});
        Play(run, "", idleTicks);
        PlayBest(run);
        return run;
    }

    Progress In(std::string_view game)
    {
        JudgeStars(database, player.Name(), AllGames());
        return {database, player.Name(), FindGame(game)};
    }

    Settings settings{database};
    CurrentPlayer player{database, settings};
};

std::string StarsIn(const Run& run)
{
    const std::vector<EarnedStars> earned = StarsEarnedIn(run.Type(), run.GetGame());
    return earned.empty() ? "none" : earned.front().stars.to_string();
}

/// A stand-in for a careful person with the keys, who stops for a fifth of a second at every corner.
Run CarefulRunOf(std::size_t level)
{
    Run run = RunOf("maze", {ShippedLevel{level}, {}, 1});
    const auto& game = run.GetGame().As<maze::MazeGame>();
    const maze::Maze& maze = game.GetMaze();
    const std::vector<Cell> route = maze.RouteFrom(maze.Start());
    for (std::size_t next = 1; next < route.size(); ++next)
    {
        const Direction way = Toward(route[next - 1], route[next]);
        if (next > 1 && way != Toward(route[next - 2], route[next - 1]))
            Play(run, "", 10);
        const FinePoint target = maze.Centre(route[next]);
        while (!game.IsOver() && DistanceAlong({game.Circle().centre.x, game.Circle().centre.y},
                                               {target.x, target.y}, way) > maze.Length(28))
            run.Step({Steer{way}});
    }
    return run;
}
}

BOOST_FIXTURE_TEST_SUITE(progress, Player)

BOOST_AUTO_TEST_CASE(every_shipped_level_has_marks_and_its_bot_earns_all_three_stars)
{
    // The Maze needs two runs for that, which its own tests make.
    for (const char* game : {"echo", "yogi", "labyrinth", "snake"})
        for (std::size_t level = 0; level < FindGame(game).ShippedCount(); ++level)
        {
            Run run = RunOf(game, {ShippedLevel{level}, {}, 1});
            const std::string mark =
                run.Type().stars.value().goals(run.GetGame().CurrentLevel(), {}).back().text.English();
            const auto bot = run.Type().MakeBot("best");
            while (!run.GetGame().IsOver() && run.GetGame().LevelNumber() == 1)
                run.Step(run.Type().id == "snake" && run.GetGame().Score() > 60
                             ? std::vector<Command>()
                             : bot->Play(run.GetGame(), 0));
            BOOST_TEST(StarsIn(run) == "111", game << " " << level + 1 << ": " << mark);
        }
}

BOOST_AUTO_TEST_CASE(stopping_at_every_corner_with_the_keys_still_earns_the_first_mazes_third_star)
{
    BOOST_TEST(StarsIn(CarefulRunOf(0)) == "111");
}

BOOST_AUTO_TEST_CASE(a_slower_run_earns_fewer_and_the_best_of_all_runs_counts)
{
    const Run slow = BotsRun("maze", 0, 5000);
    BOOST_TEST(StarsIn(slow) == "001");
    BOOST_TEST(StarsIn(BotsRun("maze", 0, 800)) == "011");
    SaveRun(slow);
    BOOST_TEST(In("maze").Earned() == 1U);
    SaveRun(BotsRun("maze", 0));
    SaveRun(slow);
    BOOST_TEST(In("maze").Earned() == 3U);
    BOOST_TEST(In("maze").Possible() == 60U);
}

BOOST_AUTO_TEST_CASE(a_campaign_earns_stars_for_each_park_that_it_clears_and_a_lost_life_costs_one)
{
    Run run = RunOf("yogi", {ShippedLevel{2}, {}, 1});
    const auto bot = run.Type().MakeBot("best");
    const auto& game = run.GetGame().As<yogi::YogiGame>();
    while (game.LevelNumber() < 3)
        run.Step(bot->Play(game, 0));
    while (!game.IsOver())
    {
        const std::optional<Steer> step = game.SteerToward(
            game.GetPark().Rangers().empty() ? game.GetPark().Posts().at(0).cell
                                             : game.GetPark().Rangers().front().At(game.Time()));
        run.Step(step ? std::vector<Command>{*step} : std::vector<Command>());
    }
    SaveRun(run);
    BOOST_TEST(In("yogi").Earned() == 6U);
    BOOST_TEST((In("yogi").StarsOf(3).all() && In("yogi").StarsOf(4).none()));

    // On the first park, walk into a ranger once and then clear it on foot.
    Run clumsy = RunOf("yogi", {.level = ShippedLevel{}, .seed = 1, .rulesVersion = 1});
    const auto& first = clumsy.GetGame().As<yogi::YogiGame>();
    while (first.LevelNumber() == 1 && !first.IsOver())
    {
        const Cell target =
            first.Lives() == 3 ? first.GetPark().Rangers().front().At(first.Time()) : first.Baskets().front();
        const std::optional<Steer> step = first.SteerToward(target);
        const bool isSafe = step &&
                            !first.GetPark().IsWatched(first.Yogi().At() + step->direction, first.Time()) &&
                            !first.GetPark().IsWatched(first.Yogi().At() + step->direction,
                                                       first.Time() + yogi::kWalkersPace);
        clumsy.Step(step && (isSafe || first.Lives() == 3) ? std::vector<Command>{*step}
                                                           : std::vector<Command>());
    }
    BOOST_TEST(StarsIn(clumsy) == "101");
}

BOOST_AUTO_TEST_CASE(tron_gives_the_star_of_the_computer_that_was_beaten_and_none_for_a_friend)
{
    const auto starsAgainst = [](const std::string& rival, const std::string& rules, std::size_t arena) {
        Run run = RunOf("tron", {ShippedLevel{arena}, {{"difficulty", rival}, {"rules", rules}}, 1});
        const auto bot = run.Type().MakeBot("normal");
        while (!run.GetGame().IsOver())
        {
            std::vector<Command> commands = bot->Play(run.GetGame(), 0);
            commands.emplace_back(Steer{Direction::Up, 1});  // into the wall
            run.Step(commands);
        }
        BOOST_TEST_REQUIRE(run.GetGame().GetStatus() == Status::Won);
        return StarsIn(run);
    };
    BOOST_TEST(starsAgainst("easy", "arcade", 0) == "001");
    BOOST_TEST(starsAgainst("hard", "arcade", 2) == "100");
    BOOST_TEST(starsAgainst("person", "arcade", 0) == "none");
    BOOST_TEST(starsAgainst("hard", "classic", 2) == "none");  // that is not the arena
}

BOOST_AUTO_TEST_CASE(cure_gives_the_star_of_the_difficulty_that_was_won)
{
    Run run = RunOf("cure", {ShippedLevel{}, {{"difficulty", "easy"}}, 1});
    PlayBest(run);
    SaveRun(run);
    BOOST_TEST(In("cure").StarsOf(0).to_string() == "001");
}

BOOST_AUTO_TEST_CASE(stars_belong_to_the_current_player_and_follow_merging_and_deleting)
{
    Player other;
    other.SaveRun(BotsRun("echo", 1), "ANN");
    SaveRun(BotsRun("echo", 0), "Bo");
    Merge(other.database.File());
    player.SwitchTo(PlayerName("ann"));
    BOOST_TEST((In("echo").StarsOf(0).none() && In("echo").StarsOf(1).all()));
    player.SwitchTo(PlayerName("Bo"));
    BOOST_TEST((In("echo").StarsOf(0).all() && In("echo").StarsOf(1).none()));
    store.Clear("echo", TableOf(FindGame("echo").ShippedLevels().front()).id);
    BOOST_TEST(In("echo").Earned() == 0U);
}

BOOST_AUTO_TEST_CASE(looking_at_progress_writes_nothing)
{
    SaveRun(BotsRun("echo", 0));
    const std::string before = ReadFile(database.File(), 8);
    BOOST_TEST(Progress(database, player.Name(), FindGame("echo")).StarsOf(0).none());
    BOOST_TEST((ReadFile(database.File(), 8) == before));
    BOOST_TEST(In("echo").StarsOf(0).all());
}

BOOST_AUTO_TEST_CASE(stars_and_the_last_choice_follow_their_level_into_another_order)
{
    const GameType later = WithLevelsReversed("echo");
    SaveRun(BotsRun("echo", 1));
    JudgeStars(database, player.Name(), AllGames());
    SaveRun(BotsRun("echo", 2));  // this one is judged only after the upgrade
    JudgeStars(database, player.Name(), {&later});
    const Progress progress(database, player.Name(), later);
    BOOST_TEST((progress.StarsOf(26).all() && progress.StarsOf(25).all() && progress.StarsOf(1).none()));

    RememberChoice(settings, FindGame("echo"), {ShippedLevel{7}}, player.Name());
    const Choice last = LastChoice(settings, later);
    BOOST_TEST((std::get<ShippedLevel>(last.level).index == 20 && !last.rulesVersion));
}

BOOST_AUTO_TEST_CASE(a_game_reopens_on_the_first_unsolved_level_unless_another_unsolved_one_was_chosen)
{
    const GameType& echo = FindGame("echo");
    const auto reopened = [&] {
        return std::get<ShippedLevel>(ChoiceToReopen(database, settings, echo).level).index;
    };
    for (const std::size_t level : {0U, 1U, 3U})
        SaveRun(BotsRun("echo", level));
    JudgeStars(database, player.Name(), AllGames());
    BOOST_TEST(reopened() == 2U);
    RememberChoice(settings, echo, {ShippedLevel{7}}, player.Name());
    BOOST_TEST(reopened() == 7U);
    player.SwitchTo(PlayerName("Bo"));
    BOOST_TEST(reopened() == 0U);
    BOOST_TEST(std::holds_alternative<ShippedLevel>(
        ChoiceToReopen(database, settings, FindGame("labyrinth")).level));
}

BOOST_AUTO_TEST_CASE(a_goal_tells_by_how_much_it_was_missed)
{
    const auto missesIn = [](const Run& run) {
        std::string misses;
        const Game& game = run.GetGame();
        for (const StarGoal& goal :
             run.Type().stars.value().goals(game.CurrentLevel(), game.GetSetup().options))
            misses += goal.text.English() + ": " + goal.miss(game).English() + ". ";
        return misses;
    };
    BOOST_TEST(missesIn(BotsRun("maze", 0, 800)) ==
               "Reach the flag: . Finish within 28 s: . Finish within 14 s: 5.92 s too slow. ");

    Run detour = RunOf("echo", {ShippedLevel{}});
    Play(detour, "wait", 8);
    BOOST_TEST(missesIn(detour) ==
               "Reach the exit: . Use at most 9 moves: . Use at most 7 moves: 1 move too many. ");

    Run straight = RunOf("snake", {ShippedLevel{}, {{"mode", "journey"}, {"levels", "one"}}, 1});
    Play(straight, "", 200);
    BOOST_TEST(
        missesIn(straight) ==
        "Reach the burrow: 16 meals short. Never crash: 3 crashes. Make a chain of 10 meals: you got to 1. ");
}

BOOST_AUTO_TEST_CASE(the_guest_keeps_their_stars_in_another_language_and_when_a_listed_player_is_picked)
{
    player.SwitchTo(PlayerName("Guest"));
    SaveRun(BotsRun("echo", 0), "Guest");
    player.CallGuest(PlayerName("Gast"));
    BOOST_TEST((player.IsGuest() && player.Name().Text() == "Gast" && In("echo").Earned() == 3U));
    player.SwitchTo(PlayerName("Ann"));
    BOOST_TEST(In("echo").Earned() == 0U);
    player.SwitchTo(PlayerName("Gast"));
    BOOST_TEST((player.IsGuest() && In("echo").Earned() == 3U));
}

BOOST_AUTO_TEST_CASE(a_results_place_is_known_before_it_is_saved)
{
    for (const char* name : {"ann", "ann", "bo"})
        Save(name, 5);
    const auto place = [&](std::int64_t ms, const std::optional<std::string>& winner) {
        const Placing placing = store.PlacingOf("maze", Time("x", ms).result, winner);
        return std::to_string(placing.rank) + " of " + std::to_string(placing.rows);
    };
    BOOST_TEST((place(4, {}) == "1 of 4" && place(5, {}) == "4 of 4"));
    BOOST_TEST((place(1, "ann") == "1 of 2" && place(1, "bo") == "2 of 2" && place(1, "cy") == "3 of 3"));
}

BOOST_AUTO_TEST_SUITE_END()
