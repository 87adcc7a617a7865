#include "games/core/board/turn_queue.h"
#include "games/core/board/walker.h"

#include <boost/test/unit_test.hpp>

using enum Direction;

namespace
{
bool Anywhere(Cell /*cell*/)
{
    return true;
}
}

BOOST_AUTO_TEST_SUITE(pointing)

BOOST_AUTO_TEST_CASE(a_walker_takes_the_longer_way_first_and_stops_on_the_target)
{
    BOOST_TEST((WalkToward({5, 5}, {8, 6}, Anywhere).value().direction == Right));
    BOOST_TEST((WalkToward({5, 5}, {4, 1}, Anywhere).value().direction == Up));
    BOOST_TEST(!WalkToward({5, 5}, {5, 5}, Anywhere).has_value());
}

BOOST_AUTO_TEST_CASE(a_walker_slides_along_a_wall_but_never_away_from_the_target)
{
    const auto leftOfWall = [](Cell cell) { return cell.x < 6; };
    BOOST_TEST((WalkToward({5, 5}, {8, 6}, leftOfWall).value().direction == Down));
    BOOST_TEST(!WalkToward({5, 6}, {8, 6}, leftOfWall).has_value());
}

BOOST_AUTO_TEST_CASE(a_rider_turns_to_the_side_of_the_target_counting_the_turns_that_wait)
{
    TurnQueue steering(Right);
    BOOST_TEST((steering.TurnToward({5, 5}, {9, 4}) == Up));
    BOOST_TEST(!steering.TurnToward({5, 5}, {9, 5}).has_value());
    BOOST_TEST(!steering.TurnToward({5, 5}, {1, 5}).has_value());
    steering.Press(Up);
    BOOST_TEST((steering.TurnToward({5, 5}, {1, 4}) == Left));
}

BOOST_AUTO_TEST_SUITE_END()
