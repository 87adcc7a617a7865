#include "forms/play/autosave.h"
#include "forms/play/background_check.h"
#include "forms/play/threaded_driver.h"
#include "forms/play/timer_driver.h"
#include "games/cure/geography/world_builder.h"
#include "games/cure/model/cure_game.h"
#include "tests/support/maps.h"
#include "tests/support/stores.h"

using namespace cure;

using namespace std::chrono_literals;

namespace
{
Run SmallCure()
{
    return RunOf("cure", {ReadMapLevel(JsonText(SmallMap()))});
}

PlayClock Running(double speed, Milliseconds tickLength = 20ms)
{
    PlayClock clock;
    clock.Reset(tickLength, false);
    clock.SetSpeed(speed);
    clock.Begin();
    return clock;
}

ThreadedDriver::Listener Silent()
{
    return {[] {}, [](const Message&) {}};
}

/// Thinks until it is let go.
class SlowBot : public Bot
{
public:
    explicit SlowBot(std::shared_future<void> gate) : m_gate(std::move(gate)) {}

    std::vector<Command> Play(const Game& /*game*/, int /*seat*/) override
    {
        m_gate.wait();
        return {};
    }

private:
    std::shared_future<void> m_gate;
};
}

BOOST_AUTO_TEST_SUITE(drivers)

BOOST_AUTO_TEST_CASE(the_threads_play_the_same_game_as_the_log_does)
{
    ThreadedDriver driver(Session(SmallCure()), Silent());
    driver.KeepPaceWith(Running(3000));
    const auto bot = FindGame("cure").MakeBot("best");
    BOOST_TEST_REQUIRE(Eventually([&] {
        driver.Refresh();
        for (const Command& command : bot->Play(driver.GetGame(), 0))
            driver.Apply(command);
        return driver.IsFinished();
    }));
    BOOST_TEST(!driver.GetRun()->Log().empty());
    BOOST_TEST(PlayBack(ReadReplay(ReplayText(*driver.GetRun()), AllGames())).GetGame().State() ==
               driver.GetGame().State());
}

BOOST_AUTO_TEST_CASE(a_purchase_goes_through_while_the_clock_is_stopped)
{
    std::promise<void> done;
    ThreadedDriver driver(Session(SmallCure()), {[&] { done.set_value(); }, Silent().onFailure});
    const Json before = driver.GetGame().State();
    driver.Apply(kBuy("advice"));
    done.get_future().wait();
    BOOST_TEST(driver.GetGame().State() == before);  // a snapshot never changes
    driver.Refresh();
    BOOST_TEST(driver.GetGame().State()["points"] < before["points"]);
    BOOST_TEST((driver.GetGame().Ticks() == 0 && driver.PlayTime() == 0ms));
}

BOOST_AUTO_TEST_CASE(playing_to_the_end_gives_what_playing_on_would)
{
    Run run = RunOf("cure", {ReadMapLevel(JsonText(SmallMap())), {{"mode", "response"}}});
    ThreadedDriver driver(Session(run), Silent());
    driver.Apply(kBuy("airlift"));
    driver.PlayToEnd();
    BOOST_TEST_REQUIRE(Eventually([&] {
        driver.Refresh();
        return driver.IsFinished();
    }));
    run.Apply(kBuy("airlift"));
    Play(run, "", 1000);
    BOOST_TEST(driver.GetGame().State() == run.GetGame().State());
}

BOOST_AUTO_TEST_CASE(an_exception_on_a_thread_reaches_the_listener)
{
    std::promise<std::string> failure;
    ThreadedDriver driver(Session(SmallCure()),
                          {[] {}, [&](const Message& cause) { failure.set_value(cause.English()); }});
    driver.Apply(Action{"explode"});
    BOOST_TEST(Contains(failure.get_future().get(), "explode"));
}

BOOST_AUTO_TEST_CASE(closing_at_any_moment_joins_both_threads)
{
    const Run run = SmallCure();
    const auto token = std::make_shared<int>();
    for (int wait = 0; wait < 40; ++wait)
    {
        ThreadedDriver driver(Session(run), {[token] {}, Silent().onFailure});
        driver.KeepPaceWith(Running(wait % 2 == 0 ? 5000 : 0));
        driver.Apply(kBuy("airlift"));
        std::this_thread::sleep_for(wait * 400us);
    }
    BOOST_TEST(token.use_count() == 1);
}

BOOST_AUTO_TEST_CASE(a_thinking_bot_holds_up_the_tick_and_not_the_frame)
{
    std::promise<void> gate;
    TimerDriver driver(Session(RunOf("yogi", {}), std::make_unique<SlowBot>(gate.get_future().share())));
    PlayClock clock = Running(1);
    HeldKeys keys;
    clock.Advance(500ms);
    driver.Advance(clock, keys);
    BOOST_TEST(driver.GetGame().Ticks() == 0);
    gate.set_value();
    BOOST_TEST(Eventually([&] {
        driver.Advance(clock, keys);
        return driver.GetGame().Ticks() == 1;
    }));
}

BOOST_FIXTURE_TEST_CASE(an_autosave_is_kept_until_the_run_is_given_up, ScratchStore)
{
    Run run = RunOf("yogi", {});
    Settings settings(database);
    Autosave autosave(database, settings, run.Type());
    autosave.Begin();
    autosave.SaveNow(run);
    BOOST_TEST(!KeptGameStore(database, "guest").Has("yogi"));  // nothing has been played yet
    Play(run, "up", 5);
    autosave.SaveIfDue(run, true);
    Play(run, "left", 5);
    autosave.SaveNow(run);
    KeptGameStore(database).Save("yogi", {"another window", "its game"});
    autosave.SaveNow(run);
    BOOST_TEST(KeptGameStore(database, "guest").Load("yogi").value_or(StoredGame{}).replay ==
               ReplayText(run));
    autosave.GiveUp();
    BOOST_TEST(!KeptGameStore(database, "guest").Has("yogi"));
}

BOOST_AUTO_TEST_CASE(only_the_verdict_on_the_latest_draft_is_given)
{
    BackgroundCheck check(FindGame("yogi"));
    check.Request(LevelOf("yogi", {"E.B"}));
    BOOST_TEST(!check.Poll());
    check.Request(LevelOf("yogi", {"..B"}));
    std::optional<Verdict> verdict;
    BOOST_TEST(Eventually([&] { return verdict || (verdict = check.Poll()); }));
    BOOST_TEST(verdict.value_or(Verdict{}).Text() == "unplayable: the board has no entrance (E)");
}

BOOST_AUTO_TEST_SUITE_END()
