#include "forms/play/held_keys.h"
#include "forms/play/play_clock.h"
#include "tests/support/support.h"

using namespace std::chrono_literals;

namespace
{
PlayClock Started(bool countsDown = false)
{
    PlayClock clock;
    clock.Reset(20ms, countsDown);
    clock.Begin();
    clock.Interrupt();
    return clock;
}

int TicksIn(PlayClock& clock, Milliseconds time, Milliseconds frame = 10ms)
{
    int ticks = 0;
    for (; time > 0ms; time -= frame)
        for (clock.Advance(std::min(time, frame)); clock.IsTickDue(); clock.TakeTick())
            ++ticks;
    return ticks;
}

std::string NextTick(HeldKeys& keys)
{
    std::string line;
    for (const Steer& steer : keys.TakeForTick())
        line += CommandText(steer) + " ";
    return line;
}
}

BOOST_AUTO_TEST_SUITE(play_clock)

BOOST_AUTO_TEST_CASE(the_frame_rate_does_not_change_the_number_of_ticks)
{
    for (const Milliseconds frame : {7ms, 16ms, 31ms})
    {
        PlayClock clock = Started();
        BOOST_TEST(TicksIn(clock, 10s, frame) == 500);
    }
}

BOOST_AUTO_TEST_CASE(a_pause_does_not_count)
{
    PlayClock clock = Started();
    int ticks = TicksIn(clock, 2s);
    clock.SetPaused(true);
    ticks += TicksIn(clock, 10s);
    BOOST_TEST(!clock.NeedsFrames());
    clock.SetPaused(false);
    BOOST_TEST(ticks + TicksIn(clock, 1s) == 150);
}

BOOST_AUTO_TEST_CASE(a_long_gap_pauses)
{
    PlayClock clock = Started();
    BOOST_TEST(TicksIn(clock, 1h, 1h) == 0);
    BOOST_TEST(clock.IsPaused());
}

BOOST_AUTO_TEST_CASE(holds_nest_and_are_no_pause)
{
    PlayClock clock = Started();
    clock.Hold();
    clock.Hold();
    clock.Release();
    BOOST_TEST(TicksIn(clock, 1s) == 0);
    BOOST_TEST(!clock.IsPaused());
    clock.Release();
    BOOST_TEST(TicksIn(clock, 1s) == 50);
}

BOOST_AUTO_TEST_CASE(a_game_that_moves_by_itself_counts_down_at_the_start_and_on_resuming)
{
    PlayClock clock = Started(true);
    BOOST_TEST(clock.Count() == 3);
    BOOST_TEST(TicksIn(clock, 2500ms) == 50);
    clock.SetPaused(true);
    clock.SetPaused(false);
    BOOST_TEST(!clock.AcceptsCommands());
    BOOST_TEST(TicksIn(clock, 2500ms) == 50);
}

BOOST_AUTO_TEST_CASE(the_newer_key_wins_and_then_the_older_resumes)
{
    HeldKeys keys;
    keys.Press(1, Steer{Direction::Right});
    BOOST_TEST(NextTick(keys) == "right ");
    keys.Press(2, Steer{Direction::Up});
    BOOST_TEST(!keys.Press(1, Steer{Direction::Right}));
    BOOST_TEST(NextTick(keys) == "up ");
    keys.Release(2);
    BOOST_TEST(NextTick(keys) == "right ");
}

BOOST_AUTO_TEST_CASE(with_diagonals_the_newest_key_of_each_axis_counts)
{
    HeldKeys keys;
    for (const Direction way : {Direction::Right, Direction::Up, Direction::Left})
        keys.Press(static_cast<unsigned>(way), Steer{way});
    BOOST_TEST((keys.TakeForTick([](const Steer&) { return true; }, true) ==
                std::vector<Steer>{{Direction::Left}, {Direction::Up}}));
}

BOOST_AUTO_TEST_CASE(a_muted_key_steers_only_after_it_has_been_let_go)
{
    HeldKeys keys;
    keys.Press(1, Steer{Direction::Right});
    keys.Mute();
    keys.Press(1, Steer{Direction::Right});
    BOOST_TEST(NextTick(keys) == "");
    keys.Release(1);
    keys.Press(1, Steer{Direction::Right});
    BOOST_TEST(NextTick(keys) == "right ");
}

BOOST_AUTO_TEST_CASE(one_players_key_does_not_hide_the_others)
{
    HeldKeys keys;
    keys.Press(1, Steer{Direction::Right});
    keys.Press(2, Steer{Direction::Up, 1});
    BOOST_TEST(NextTick(keys) == "p2:up right ");
    keys.NoteSent({Direction::Up, 1});
    BOOST_TEST(NextTick(keys) == "right ");
}

BOOST_AUTO_TEST_SUITE_END()
