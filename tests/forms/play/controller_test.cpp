#include "forms/play/controller.h"
#include "games/echo/echo_game.h"
#include "tests/support/stores.h"

using namespace std::chrono_literals;

namespace
{
/// Stands in for the form. By default it plays Echo, in a room where two steps to the right win.
struct Table : ScratchStore, Controller::Host
{
    explicit Table(std::string_view game = "echo", PlayStyle style = {Opening::FirstMove, true})
        : play(FindGame(game), std::move(style), database, settings, *this)
    {
    }

    void OnLoaded() override { ++loads; }
    void OnChanged(const Events& fresh) override { Append(events, fresh); }
    void KeepWithRetry(const std::function<void()>& keep) override { keepFailure = ErrorOf(keep); }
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

    std::size_t UnsavedResults() { return KeptGameStore(database).Results().size(); }
    bool IsKept() { return KeptGameStore(database).Has(play.Type().id); }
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

BOOST_AUTO_TEST_CASE(a_lost_life_in_a_journey_counts_down_again_and_a_later_desert_ticks_faster)
{
    Table snake("snake", {});
    snake.play.Start(Choice{ShippedLevel{9}, {{"mode", "journey"}}, 1});
    snake.play.Begin();
    snake.Pass(1500ms + 300ms);
    BOOST_TEST(snake.GetGame().Ticks() == 3);
    while (snake.Is(Mode::Live, Phase::Playing))
        snake.Pass(10ms);
    BOOST_TEST((snake.Is(Mode::Live, Phase::Countdown) && snake.GetGame().State()["lives"] == 2));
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

BOOST_AUTO_TEST_CASE(a_countdown_comes_before_play_and_after_a_pause)
{
    Table snake("snake", {});
    snake.play.Start(AsLastTime{1});
    snake.play.Begin();
    BOOST_TEST(snake.Is(Mode::Live, Phase::Countdown));
    snake.Pass(1500ms);
    BOOST_TEST((snake.Is(Mode::Live, Phase::Playing) && snake.GetGame().Ticks() == 0));
    snake.play.TogglePause();
    snake.play.TogglePause();
    BOOST_TEST(snake.Is(Mode::Live, Phase::Countdown));
}

BOOST_AUTO_TEST_CASE(a_game_may_open_at_once)
{
    Table eager("echo", {Opening::AtOnce});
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

BOOST_AUTO_TEST_CASE(the_result_is_asked_for_once_a_moment_after_the_end)
{
    Win(Choice{room});
    BOOST_TEST((Is(Mode::Live, Phase::Over) && IsEnding(play.GetStage()) && results == 0));
    Pass(10s);
    play.Update();
    BOOST_TEST((results == 1 && !IsEnding(play.GetStage()) && !play.NeedsFrames()));
}

BOOST_AUTO_TEST_CASE(nothing_starts_until_the_result_is_recorded)
{
    Win(Choice{room});
    play.Restart();
    duringResult = [&] { play.Proceed(); };
    Pass(2s);
    BOOST_TEST((loads == 1 && Is(Mode::Live, Phase::Over)));
}

BOOST_AUTO_TEST_CASE(a_failure_while_recording_does_not_block_the_next_game)
{
    Win(Choice{room});
    duringResult = [] { throw std::runtime_error("no printer"); };
    BOOST_TEST(ErrorOf([&] { Pass(2s); }) == "no printer");
    play.Restart();
    BOOST_TEST(Is(Mode::Live, Phase::Ready));
}

BOOST_AUTO_TEST_CASE(enter_does_nothing_in_play_and_moves_on_after_a_win_only_where_the_game_says_so)
{
    PlayHalf(Choice{room});
    play.Proceed();
    BOOST_TEST(loads == 1);
    Table staying("echo", {Opening::FirstMove, false});
    for (Table* table : {static_cast<Table*>(this), &staying})
    {
        table->Win(Choice{room});
        table->Pass(2s);
        table->play.Proceed();
    }
    BOOST_TEST(std::holds_alternative<ShippedLevel>(play.CurrentChoice().level));
    BOOST_TEST(staying.GetGame().CurrentLevel().ContentKey() == room.ContentKey());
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

    Controller next(play.Type(), {Opening::FirstMove}, database, settings, *this);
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
    BOOST_TEST((stages == std::vector{Empty, Running, Ending, Recording, Running, Closed}));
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
            Controller crashing(play.Type(), {Opening::AtOnce}, database, settings, *this);
            crashing.Start(Choice{room});
            for (; played > 0ms; played -= 20ms)
                crashing.Advance(20ms);
            crashing.SetPaused(pauses);
        }
        return IsKept() ? Autosave(database, play.Type()).Fetch().run.GetGame().Ticks() : 0;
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

BOOST_AUTO_TEST_CASE(an_abandoned_game_asks_for_no_result)
{
    Win(Choice{room});
    play.Abandon();
    play.Advance(900ms);
    play.Advance(900ms);
    BOOST_TEST((results == 0 && !IsEnding(play.GetStage()) && UnsavedResults() == 0));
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

BOOST_AUTO_TEST_CASE(the_level_after_a_won_trial_is_an_ordinary_game)
{
    Win(Trial{room});
    Pass(2s);
    play.Proceed();
    BOOST_TEST((results == 1 && Is(Mode::Live, Phase::Ready)));
    play.Give(echo::kWait());
    play.Close();
    BOOST_TEST(IsKept());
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

BOOST_AUTO_TEST_CASE(a_result_is_in_the_database_from_the_moment_of_the_end_until_it_is_declined)
{
    Win(Choice{room});
    BOOST_TEST((results == 0 && !IsKept()));
    BOOST_TEST(KeptGameStore(database).Results().at(0).replay == ReplayText(*play.GetDriver().GetRun()));
    Pass(2s);
    play.Restart();
    BOOST_TEST(UnsavedResults() == 1U);
    Win(Choice{room});
    play.GetAutosave().DeclineResult();
    BOOST_TEST(UnsavedResults() == 1U);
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
        Controller next(play.Type(), {Opening::FirstMove}, database, settings, *this);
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
    Controller next(play.Type(), {Opening::FirstMove}, database, settings, *this);
    next.Start(AsLastTime{.prefersKeptGame = true});
    BOOST_TEST(next.GetGame().State() == GetGame().State());
}

BOOST_AUTO_TEST_CASE(a_game_that_restarts_by_a_command_stays_the_same_run)
{
    Table undoable("echo", {.opening = Opening::FirstMove, .restart = echo::kRestart()});
    undoable.MakeEcho();
    undoable.play.Restart();
    BOOST_TEST((!undoable.GetGame().HasStake() && undoable.loads == 1 && undoable.questions.empty()));
    undoable.play.Give(echo::kUndo());
    BOOST_TEST(undoable.GetGame().HasStake());
}

BOOST_AUTO_TEST_CASE(the_last_turn_tapped_in_the_countdown_is_the_first_of_the_game)
{
    Table snake("snake", {.takesEarlyTurn = true});
    snake.play.Start(Choice{LevelOf("snake", Lines(20, std::string(20, '.'))), {}, 1});
    const Json before = snake.GetGame().State()["snake"];
    BOOST_TEST_REQUIRE(before[0][0] == before[1][0]);
    snake.play.Give(Steer{Direction::Right});
    snake.play.Give(Steer{Direction::Left});
    snake.Pass(1500ms + snake.GetGame().TickLength());
    BOOST_TEST(snake.GetGame().State()["snake"][0] == Json({9, 10}));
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
        BOOST_TEST(yogi.play.Interlude().has_value() != skips);
        yogi.Pass(700ms);
        BOOST_TEST(!yogi.play.Interlude());
    }
}

BOOST_AUTO_TEST_SUITE_END()
