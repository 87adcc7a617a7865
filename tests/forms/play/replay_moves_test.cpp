#include "forms/play/replay_moves.h"
#include "tests/support/support.h"

BOOST_AUTO_TEST_SUITE(replay_moves)

BOOST_AUTO_TEST_CASE(a_move_is_a_tick_or_a_turn)
{
    const Replay replay{.log = {{5, Steer()}, {20, Steer(), 2}, {21, Steer{Direction::Left}}}, .ticks = 30};
    const ReplayMoves ticks(replay, false);
    BOOST_TEST((std::array{ticks.Count(), ticks.EndOf(-1), ticks.EndOf(7), ticks.EndOf(31)} ==
                std::array<std::int64_t, 4>{30, 0, 7, 30}));

    const ReplayMoves turns(replay, true);
    BOOST_TEST(turns.Count() == 3);
    for (std::int64_t number = 0; const std::int64_t end : {4, 19, 20, 30})
    {
        BOOST_TEST(turns.EndOf(number) == end);
        BOOST_TEST(turns.NumberAt(end) == number++);
    }
}

BOOST_AUTO_TEST_SUITE_END()
