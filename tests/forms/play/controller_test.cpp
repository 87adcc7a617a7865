#include "forms/play/controller.h"
#include "forms/play/progress.h"
#include "games/echo/echo_game.h"
#include "games/snake/snake_game.h"
#include "tests/support/stores.h"

using namespace std::chrono_literals;

namespace
{
/// Stands in for the form. By default it plays Echo, in a room where two steps to the right win.
struct Table : ScratchStore, Controller::Host
{
    explicit Table(std::string_view game = "echo", PlayStyle style = {})
        : play(FindGame(game), std::move(style), database, settings, *this)
    {
    }

    void OnLoaded() override { ++loads; }
    void OnChanged(const Events& fresh) override { Append(events, fresh); }
    void SaveWithRetry(const Message& /*failure*/, const std::function<void()>& save) override
    {
        keepFailure = ErrorOf(save);
    }
    bool ConfirmLoss(Loss loss) override
    {
        questions.push_back(loss);
        return agrees;
    }
    void OnGameOver() override
    {
        ++results;
        duringResult();
    }

    void Pass(Milliseconds time)
    {
        for (; time > 0ms && play.NeedsFrames(); time -= 10ms)
            play.Advance(10ms);
    }

    void StepRight() { play.Give(Steer{Direction::Right}); }

    void PlayHalf(const Launch& launch)
    {
        play.Start(launch);
        StepRight();
        Pass(100ms);
    }

    void Win(const Launch& launch)
    {
        PlayHalf(launch);
        StepRight();
    }

    /// An echo is something to lose.
    void MakeEcho()
    {
        PlayHalf(Choice{room});
        play.Give(echo::kRewind());
    }

    /// The bot steers through the controller, as a person would.
    void FollowBot(const std::function<bool()>& isDone)
    {
        const auto bot = play.Type().MakeBot("best");
        while (!isDone())
        {
            const std::vector<Command> commands = bot->Play(GetGame(), 0);
            play.Begin();
            for (const Command& command : commands)
                play.Give(command);
            play.Advance(GetGame().TickLength());
        }
    }

    std::string Rows()
    {
        std::string rows;
        for (const ScoreRow& row : store.List(QueryOf(play.Type(), GetGame().Table())))
            rows += row.name + " " + std::to_string(row.values.score) + ";";
        return rows;
    }

    std::size_t StarsOf(std::string_view name)
    {
        return Progress(database, PlayerName(name), play.Type()).Earned();
    }
    bool IsKept() { return KeptGameStore(database, "guest").Has(play.Type().id); }
    bool Is(Mode mode, Phase phase) const
    {
        return play.GetMode() == mode && play.Clock().GetPhase() == phase;
    }
    const Game& GetGame() const { return play.GetGame(); }

    Level room = LevelOf("echo", {"@.X"});
    Settings settings{database};
    int loads = 0;
    int results = 0;
    std::vector<Loss> questions;
    bool agrees = true;
    Events events;
    std::string keepFailure;
    std::function<void()> duringResult = [] {};
    Controller play;
};

Replay WonReplay()
{
    Run run = RunOn("echo", {"@.X"});
    Play(run, "right");
    Play(run, "", 20);
    Play(run, "right");
    return ReadReplay(ReplayText(run), AllGames());
}
}

BOOST_FIXTURE_TEST_SUITE(controller, Table)

BOOST_AUTO_TEST_CASE(a_snake_waits_for_a_way_that_it_can_go_at_first_and_after_a_crash)
{
    Table snake("snake", {.countsDown = true});
    snake.play.Start(Choice{ShippedLevel{9}, {{"mode", "journey"}, {"levels", "one"}}, 1});
    for (const int lives : {3, 2})
    {
        BOOST_TEST((snake.Is(Mode::Live, Phase::Ready) && snake.GetGame().State()["lives"] == lives));
        const Direction heading = snake.GetGame().As<snake::SnakeGame>().Snake().Heading();
        const std::int64_t ticks = snake.GetGame().Ticks();
        snake.play.Give(Steer{Opposite(heading)});
        snake.Pass(5s);
        BOOST_TEST(snake.GetGame().Ticks() == ticks);
        snake.play.Give(Steer{heading});
        snake.Pass(340ms);
        BOOST_TEST(snake.GetGame().Ticks() == ticks + 3);  // the tenth desert has its own pace, alone too
        while (snake.Is(Mode::Live, Phase::Playing))
            snake.Pass(10ms);
    }
}

BOOST_AUTO_TEST_CASE(a_turn_that_is_pressed_early_does_not_stick_at_the_corner)
{
    for (Milliseconds early = 20ms; early < 480ms; early += 20ms)
    {
        Table yogi("yogi");
        yogi.play.Start(Choice{LevelOf("yogi", {"TTTTBT", "TTTT.T", "E....."})});
        for (const auto& [key, way] : {std::pair(1U, Direction::Right), {2U, Direction::Up}})
        {
            yogi.play.Keys().Press(key, Steer{way});
            yogi.play.Give(Steer{way});
            yogi.Pass(key == 1 ? early : 1500ms);
        }
        BOOST_TEST(yogi.GetGame().IsVictory(), early.count() << " ms");
    }
}

BOOST_AUTO_TEST_CASE(a_game_waits_without_frames_until_the_first_move)
{
    play.Start(Choice{room});
    BOOST_TEST((Is(Mode::Live, Phase::Ready) && loads == 1 && !play.NeedsFrames()));
    StepRight();
    BOOST_TEST((Is(Mode::Live, Phase::Playing) && GetGame().Score() == 1));
    Pass(100ms);
    BOOST_TEST(GetGame().Ticks() == 5);
}

BOOST_AUTO_TEST_CASE(a_countdown_follows_a_pause)
{
    Table snake("snake", {.countsDown = true});
    snake.play.Start(AsLastTime{1});
    snake.play.Begin();
    BOOST_TEST(snake.Is(Mode::Live, Phase::Playing));
    snake.play.TogglePause();
    snake.play.Proceed();
    BOOST_TEST(snake.Is(Mode::Live, Phase::Countdown));
    snake.Pass(1500ms);
    BOOST_TEST((snake.Is(Mode::Live, Phase::Playing) && snake.GetGame().Ticks() == 0));
}

BOOST_AUTO_TEST_CASE(a_game_may_open_at_once)
{
    Table eager("echo", {.startsPaused = true});
    eager.play.Start(Choice{room});
    BOOST_TEST(eager.Is(Mode::Live, Phase::Playing));
}

BOOST_AUTO_TEST_CASE(a_pause_or_a_hold_stops_time_and_moves_but_not_what_may_be_given_any_time)
{
    PlayHalf(Choice{room});
    play.SetPaused(true);
    StepRight();
    Pass(2s);
    BOOST_TEST((GetGame().Ticks() == 5 && GetGame().Score() == 1 && !play.NeedsFrames()));
    play.SetPaused(false);
    const ClockHold hold(play);
    StepRight();
    play.GiveAnyTime(echo::kUndo());
    BOOST_TEST((GetGame().Score() == 0 && !play.Clock().IsPaused()));
}

BOOST_AUTO_TEST_CASE(the_result_is_shown_once_a_moment_after_the_end)
{
    Win(Choice{room});
    BOOST_TEST((Is(Mode::Live, Phase::Over) && play.GetStage() == Stage::Ending && results == 0));
    Pass(10s);
    play.Update();
    BOOST_TEST((results == 1 && play.GetStage() != Stage::Ending && !play.NeedsFrames()));
}

BOOST_AUTO_TEST_CASE(a_score_and_its_stars_are_saved_at_the_moment_of_the_end_and_the_next_game_need_not_wait)
{
    play.Start(Choice{ShippedLevel{}});
    FollowBot([&] { return GetGame().IsOver(); });
    BOOST_TEST((Rows() == "Guest 7;" && StarsOf("Guest") == 3U && results == 0 && !IsKept()));
    play.Proceed();
    BOOST_TEST(
        (Is(Mode::Live, Phase::Ready) && std::get<ShippedLevel>(play.CurrentChoice().level).index == 1));
}

BOOST_AUTO_TEST_CASE(a_score_that_could_not_be_saved_is_tried_again_before_the_next_game)
{
    PlayHalf(Choice{room});
    std::filesystem::create_directories(database.File());
    StepRight();
    BOOST_TEST(play.Scores().HasUnsaved());
    std::filesystem::remove(database.File());
    play.Restart();
    BOOST_TEST((keepFailure == "no error" && Rows() == "Guest 2;"));
}

BOOST_AUTO_TEST_CASE(a_score_of_nothing_is_not_saved_and_is_no_record)
{
    Table snake("snake", {.countsDown = true});
    snake.play.Start(Choice{LevelOf("snake", Lines(20, std::string(20, '.'))), {}, 1});
    snake.play.Begin();
    snake.Pass(10s);
    BOOST_TEST_REQUIRE((snake.GetGame().IsOver() && snake.GetGame().Score() == 0));
    BOOST_TEST((snake.results == 1 && snake.Rows().empty() && !snake.play.Scores().Last().place));

    snake.store.Save({"snake", snake.GetGame().Earned().value(), PlayerName("Ann"), ""});  // as 1.1.0 did
    BOOST_TEST(!snake.play.Scores().BestIn(snake.GetGame().Table()));
}

BOOST_AUTO_TEST_CASE(a_first_name_takes_all_the_guests_scores_along_and_a_later_one_only_the_last_game)
{
    for (int game = 0; game < 2; ++game)
        Win(Choice{room});
    play.Scores().GiveName(PlayerName("Ann"));
    BOOST_TEST(Rows() == "Ann 2;Ann 2;");
    Win(Choice{room});
    play.Scores().GiveName(PlayerName("Bo"));
    BOOST_TEST((Rows() == "Ann 2;Ann 2;Bo 2;" && store.RecentPlayers(9).size() == 2U));
    BOOST_TEST(CurrentPlayer(database, settings).Name().Text() == "Bo");

    ScratchStore teacher;  // their replays bear the new names out
    teacher.Merge(database.File());
    const std::vector<ScoreRow> rows = teacher.store.List(QueryOf(play.Type(), GetGame().Table()));
    BOOST_TEST((rows.size() == 3U && std::ranges::none_of(rows, &ScoreRow::isUnproven)));
}

BOOST_AUTO_TEST_CASE(a_run_that_is_given_up_leaves_its_stars_with_the_player)
{
    Table yogi("yogi");
    yogi.play.Start(Choice{ShippedLevel{}, {{"levels", "all"}}});
    yogi.FollowBot([&] { return yogi.play.Interlude().has_value(); });
    BOOST_TEST(yogi.StarsOf("Guest") == 3U);
    yogi.Pass(5s);
    BOOST_TEST((yogi.Is(Mode::Live, Phase::Ready) && yogi.GetGame().TicksInLevel() == 0));
    yogi.play.Start(Choice{ShippedLevel{5}});
    CurrentPlayer(yogi.database, yogi.settings).GiveName(PlayerName("Ann"));
    BOOST_TEST((yogi.questions.size() == 1U && yogi.StarsOf("Ann") == 3U && yogi.StarsOf("Guest") == 0U));
}

BOOST_AUTO_TEST_CASE(the_window_opens_on_one_level_with_a_table_of_its_own_and_never_on_a_run)
{
    for (const char* game : {"yogi", "snake", "labyrinth"})
    {
        Table table(game);
        Choice run = LastChoice(table.settings, FindGame(game));
        run.level = ShippedLevel{1};
        run.options["levels"] = "all";
        table.play.Start(run);
        table.play.Start(AsLastTime{});
        table.FollowBot([&] { return table.GetGame().IsOver(); });
        BOOST_TEST(
            (table.GetGame().IsVictory() && table.GetGame().LevelNumber() == 1 && table.play.MovesOn()),
            game);
        BOOST_TEST((table.GetGame().Table().id.subject == FindGame(game).ShippedLevels()[1].ContentKey()),
                   game);
        BOOST_TEST(table.StarsOf("Guest") > 0U, game);

        ScratchStore teacher;
        teacher.Merge(table.database.File());
        BOOST_TEST(!teacher.store.List(QueryOf(FindGame(game), table.GetGame().Table())).at(0).isUnproven,
                   game);
    }
}

BOOST_AUTO_TEST_CASE(a_retry_has_the_same_roadblocks_and_the_next_maze_has_a_fresh_seed)
{
    Table maze("maze");
    maze.play.Start(Choice{ShippedLevel{}});
    const Json first = maze.GetGame().State();
    maze.play.Restart();
    BOOST_TEST((maze.GetGame().State() == first && !first["roadblocks"].empty()));
    maze.play.Next();
    BOOST_TEST(!maze.play.CurrentChoice().seed);
}

BOOST_AUTO_TEST_CASE(a_failure_while_recording_does_not_block_the_next_game)
{
    Win(Choice{room});
    duringResult = [] { throw std::runtime_error("no printer"); };
    BOOST_TEST(ErrorOf([&] { Pass(2s); }) == "no printer");
    play.Restart();
    BOOST_TEST(Is(Mode::Live, Phase::Ready));
}

BOOST_AUTO_TEST_CASE(enter_does_nothing_in_play_and_stays_on_a_level_of_the_players_own)
{
    PlayHalf(Choice{room});
    play.Proceed();
    BOOST_TEST(loads == 1);
    StepRight();
    play.Proceed();
    BOOST_TEST((loads == 2 && GetGame().CurrentLevel().ContentKey() == room.ContentKey()));
}

BOOST_AUTO_TEST_CASE(the_host_hears_each_event_once)
{
    Win(Choice{room});
    Pass(2s);
    BOOST_TEST_REQUIRE(events.size() == 2);
    BOOST_TEST((events[0].what == echo::kExitReached && events[1].what == kGameEnded));
}

BOOST_AUTO_TEST_CASE(a_closed_game_is_offered_and_continues_paused_where_it_was)
{
    PlayHalf(Choice{room});
    play.Close();
    BOOST_TEST(!play.NeedsFrames());

    Controller next(play.Type(), {}, database, settings, *this);
    next.Start(AsLastTime{});
    BOOST_TEST(next.OffersContinuation());
    next.Start(Continuation{});
    BOOST_TEST(next.GetGame().State() == GetGame().State());
    BOOST_TEST((next.GetMode() == Mode::Live && next.Clock().IsPaused() && !next.OffersContinuation()));
}

BOOST_AUTO_TEST_CASE(it_goes_through_its_stages_and_a_closed_one_stays_closed)
{
    std::vector<Stage> stages{play.GetStage()};
    const auto note = [&] { stages.push_back(play.GetStage()); };
    duringResult = note;
    PlayHalf(Choice{room});
    note();
    StepRight();
    note();
    Pass(2s);
    note();
    duringResult = [&] { play.Abandon(); };
    Win(Choice{room});
    Pass(2s);
    play.Start(Choice{room});
    note();
    using enum Stage;
    BOOST_TEST((stages == std::vector{Empty, Running, Ending, Running, Running, Closed}));
}

BOOST_AUTO_TEST_CASE(a_kept_game_goes_on_under_its_own_rules_and_the_next_game_has_the_newest)
{
    Table cure("cure");
    const Choice old{.options = {{"mode", "response"}}, .seed = 1, .rulesVersion = 1};
    KeptGameStore(cure.database).Save("cure", {"owner", ReplayText(RunOf("cure", old))});
    cure.play.Start(Continuation{});
    BOOST_TEST(
        (cure.GetGame().GetSetup().rulesVersion == 1 && CodeOf(cure.play).value().starts_with("cure-1")));
    cure.play.Restart();
    BOOST_TEST(cure.GetGame().GetSetup().rulesVersion == 2);

    cure.play.Start(old);  // as from a friend's code
    cure.play.Restart();
    BOOST_TEST(cure.GetGame().GetSetup().rulesVersion == 1);
    cure.play.Start(AsLastTime{});
    BOOST_TEST(cure.GetGame().GetSetup().rulesVersion == 2);
}

BOOST_AUTO_TEST_CASE(a_game_is_kept_every_two_seconds_and_when_it_stops)
{
    const auto keptTicks = [&](Milliseconds played, bool pauses) {
        {
            Controller crashing(play.Type(), {}, database, settings, *this);
            crashing.Start(Choice{room});
            crashing.Begin();
            for (; played > 0ms; played -= 20ms)
                crashing.Advance(20ms);
            crashing.SetPaused(pauses);
        }
        return IsKept() ? Autosave(database, settings, play.Type()).Fetch().run.GetGame().Ticks() : 0;
    };
    BOOST_TEST(keptTicks(1900ms, false) == 0);
    BOOST_TEST(keptTicks(2500ms, false) == 100);
    BOOST_TEST(keptTicks(500ms, true) == 25);
}

BOOST_AUTO_TEST_CASE(finishing_restarting_or_abandoning_gives_up_the_kept_game)
{
    const std::vector<std::function<void()>> ways{[&] {
                                                      play.SetPaused(false);
                                                      StepRight();
                                                      Pass(2s);
                                                  },
                                                  [&] { play.Restart(); }, [&] { play.Abandon(); }};
    for (const auto& giveUp : ways)
    {
        PlayHalf(Choice{room});
        play.Start(Demo{{room}});
        play.Start(Continuation{});
        BOOST_TEST(IsKept());
        giveUp();
        BOOST_TEST(!IsKept());
    }
}

BOOST_AUTO_TEST_CASE(an_abandoned_game_shows_no_result)
{
    Win(Choice{room});
    play.Abandon();
    play.Advance(900ms);
    play.Advance(900ms);
    BOOST_TEST((results == 0 && play.GetStage() != Stage::Ending));
}

BOOST_AUTO_TEST_CASE(a_failure_to_keep_reaches_the_host)
{
    PlayHalf(Choice{room});
    std::filesystem::create_directories(database.File());
    play.Close();
    BOOST_TEST((!keepFailure.empty() && keepFailure != "no error"));
}

BOOST_AUTO_TEST_CASE(a_start_that_fails_changes_nothing)
{
    PlayHalf(Choice{room});
    BOOST_TEST(Contains(ErrorOf([&] { play.Start(Continuation{}); }), "no unfinished game"));
    BOOST_TEST(Contains(ErrorOf([&] { play.Start(Choice{ShippedLevel{999}}); }), "no level 1000"));
    BOOST_TEST((Is(Mode::Live, Phase::Playing) && loads == 1 && GetGame().Score() == 1));
}

BOOST_AUTO_TEST_CASE(a_demo_takes_no_moves_and_gives_the_game_in_progress_back)
{
    PlayHalf(Choice{room});
    play.Start(Demo{{room}});
    StepRight();
    BOOST_TEST((Is(Mode::Demo, Phase::Playing) && GetGame().Score() == 0));
    play.Start(Demo{{room}});
    play.Proceed();
    BOOST_TEST((Is(Mode::Live, Phase::Playing) && play.Clock().IsPaused() && GetGame().Score() == 1));
}

BOOST_AUTO_TEST_CASE(a_demo_ends_with_no_result_and_enter_starts_its_level)
{
    play.Start(Demo{{room}});
    while (play.NeedsFrames())
        play.Advance(20ms);
    BOOST_TEST((Is(Mode::Demo, Phase::Over) && results == 0 && !IsKept()));
    play.Proceed();
    BOOST_TEST(Is(Mode::Live, Phase::Ready));
}

BOOST_AUTO_TEST_CASE(a_trial_is_never_kept_and_leaves_the_kept_game_alone)
{
    KeptGameStore(database).Save("echo", {"another window", "its game"});
    PlayHalf(Trial{room});
    BOOST_TEST(Is(Mode::Trial, Phase::Playing));
    play.Restart();
    BOOST_TEST((Is(Mode::Trial, Phase::Ready) && !play.OffersContinuation()));
    play.Start(Demo{play.CurrentChoice()});
    play.Proceed();
    StepRight();
    BOOST_TEST(Is(Mode::Trial, Phase::Playing));
    play.Close();
    BOOST_TEST(KeptGameStore(database).Load("echo").value_or(StoredGame{}).replay == "its game");
}

BOOST_AUTO_TEST_CASE(a_won_trial_shows_its_result_saves_no_score_and_stays_a_trial)
{
    Win(Trial{room});
    Pass(2s);
    play.Proceed();
    BOOST_TEST((results == 1 && Rows().empty() && Is(Mode::Trial, Phase::Ready)));
}

BOOST_AUTO_TEST_CASE(a_replay_plays_ends_with_no_result_and_plays_again_when_wound_back)
{
    play.Start(WonReplay());
    BOOST_TEST((Is(Mode::Replay, Phase::Playing) && play.GetDriver().GetReplay()->ticks == 21));
    Pass(10s);
    BOOST_TEST((Is(Mode::Replay, Phase::Over) && results == 0 && events.size() == 2));
    play.Seek(10);
    BOOST_TEST((Is(Mode::Replay, Phase::Playing) && GetGame().Ticks() == 10));
    play.SetPaused(true);
    play.Restart();
    BOOST_TEST((GetGame().Ticks() == 0 && play.NeedsFrames()));
    play.Start(Choice{room});
    BOOST_TEST(Is(Mode::Live, Phase::Ready));
}

BOOST_AUTO_TEST_CASE(the_last_choice_is_remembered_unless_a_seed_is_given)
{
    const auto levelIndex = [&] { return std::get<ShippedLevel>(play.CurrentChoice().level).index; };
    play.Start(Choice{ShippedLevel{3}});
    play.Start(AsLastTime{});
    BOOST_TEST(levelIndex() == 3U);
    play.Start(AsLastTime{7});
    BOOST_TEST((levelIndex() == 0 && GetGame().GetSetup().seed == 7));
}

BOOST_AUTO_TEST_CASE(a_new_game_asks_first_only_if_something_would_be_lost)
{
    PlayHalf(Choice{room});
    play.Restart();
    BOOST_TEST(questions.empty());

    MakeEcho();
    agrees = false;
    play.Restart();
    play.Start(Choice{ShippedLevel{3}});
    BOOST_TEST((questions == std::vector(2, Loss::GameInProgress) && GetGame().HasStake()));
    agrees = true;
    play.Restart();
    BOOST_TEST((Is(Mode::Live, Phase::Ready) && !IsKept()));
}

BOOST_AUTO_TEST_CASE(the_first_move_asks_before_it_replaces_a_kept_game)
{
    MakeEcho();
    play.Close();
    for (const bool replaces : {false, true})
    {
        Controller next(play.Type(), {}, database, settings, *this);
        next.Start(Choice{room});
        agrees = replaces;
        next.Give(echo::kWait());
        BOOST_TEST(next.GetGame().HasStake() != replaces);
    }
    BOOST_TEST((questions == std::vector(2, Loss::KeptGame)));
}

BOOST_AUTO_TEST_CASE(the_launchers_tile_continues_a_kept_game)
{
    play.Start(AsLastTime{.prefersKeptGame = true});
    BOOST_TEST(Is(Mode::Live, Phase::Ready));
    PlayHalf(Choice{room});
    play.Close();
    Controller next(play.Type(), {}, database, settings, *this);
    next.Start(AsLastTime{.prefersKeptGame = true});
    BOOST_TEST(next.GetGame().State() == GetGame().State());
}

BOOST_AUTO_TEST_CASE(each_player_has_a_kept_game_of_their_own_and_the_guests_goes_along)
{
    CurrentPlayer player(database, settings);
    const auto scoreOnOpening = [&](bool moves) {
        Controller next(play.Type(), {}, database, settings, *this);
        next.Start(AsLastTime{.prefersKeptGame = true});
        const std::int64_t score = next.GetGame().Score();
        for (int move = 0; moves && move < 2; ++move)
            next.Give(echo::kWait());
        next.Close();
        return score;
    };
    PlayHalf(Choice{room});
    play.Close();
    player.GiveName(PlayerName("Ann"));
    player.GiveName(PlayerName("Bo"));
    BOOST_TEST(scoreOnOpening(true) == 0);
    BOOST_TEST(scoreOnOpening(false) == 2);
    player.SwitchTo(PlayerName("Ann"));
    BOOST_TEST((scoreOnOpening(false) == 1 && questions.empty()));
}

BOOST_AUTO_TEST_CASE(a_game_that_restarts_by_a_command_stays_the_same_run)
{
    Table undoable("echo", {.restart = echo::kRestart()});
    undoable.MakeEcho();
    undoable.play.Restart();
    BOOST_TEST((!undoable.GetGame().HasStake() && undoable.loads == 1 && undoable.questions.empty()));
    undoable.play.Give(echo::kUndo());
    BOOST_TEST(undoable.GetGame().HasStake());
}

BOOST_AUTO_TEST_CASE(friends_get_a_countdown_and_the_last_turn_tapped_in_it_is_the_first_of_the_game)
{
    Table duel("tron", {.countsDown = true});
    duel.play.Start(Choice{LevelOf("tron", {".......", ".1...2.", "......."})});
    duel.play.Give(Steer{Direction::Up});
    duel.play.Give(Steer{Direction::Down});
    BOOST_TEST(duel.Is(Mode::Live, Phase::Countdown));
    duel.Pass(1500ms + duel.GetGame().TickLength());
    BOOST_TEST(duel.GetGame().State()["riders"][0] == Json({1, 2}));
}

BOOST_AUTO_TEST_CASE(a_key_skips_the_ending_unless_it_was_still_meant_for_the_game)
{
    Win(Choice{room});
    play.Skip();
    Pass(500ms);
    BOOST_TEST(results == 0);
    play.Skip();
    Pass(10ms);
    BOOST_TEST(results == 1);
}

BOOST_AUTO_TEST_CASE(the_next_level_waits_for_the_celebration_which_a_key_skips)
{
    for (const bool skips : {false, true})
    {
        Table yogi("yogi", {});
        yogi.play.Start(Demo{{ShippedLevel{}, {}, 1}});
        while (!yogi.play.Interlude())
            yogi.play.Advance(10ms);
        const std::int64_t tick = yogi.GetGame().Ticks();
        yogi.Pass(1s);
        BOOST_TEST((yogi.GetGame().Ticks() == tick && yogi.GetGame().AtEndOfLastLevel()->LevelNumber() == 1));
        if (skips)
            yogi.play.Skip();
        yogi.Pass(10ms);
        BOOST_TEST(yogi.play.Interlude().has_value() != skips);
        yogi.Pass(700ms);
        BOOST_TEST(!yogi.play.Interlude());
    }
}

BOOST_AUTO_TEST_SUITE_END()
