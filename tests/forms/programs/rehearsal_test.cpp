#include "forms/programs/rehearsal_driver.h"
#include "tests/support/support.h"

BOOST_AUTO_TEST_SUITE(rehearsal)

namespace
{
RehearsalDriver DriverFor(std::string_view id, const std::string& bot, bool hasPerson = false)
{
    const GameType& game = FindGame(id);
    std::vector<Entrant> entrants{ReadEntrant(game, bot)};
    if (hasPerson)
        entrants.push_back({PlayerName("You"), AtTheKeys()});
    return {RunForPrograms(game, {.level = ShippedLevel{}, .seed = 1}), entrants};
}

/// Gives frames until the driver wants no more, and returns the tick of the game that it shows.
std::int64_t SettledTick(RehearsalDriver& driver)
{
    BOOST_REQUIRE(Eventually([&] {
        driver.Advance(Milliseconds(200));
        return !driver.NeedsFrames();
    }));
    return driver.GetRehearsal().MoveAt(driver.Shown())->game->Ticks();
}
}

BOOST_AUTO_TEST_CASE(steps_go_through_the_kept_moves_before_they_make_new_ones)
{
    RehearsalDriver driver = DriverFor("snake", "best");
    for (std::int64_t tick = 0; tick < 3; ++tick, driver.Step())
        BOOST_TEST(SettledTick(driver) == tick);
    BOOST_TEST(SettledTick(driver) == 3);
    driver.Show(2);
    BOOST_TEST(SettledTick(driver) == 2);
    driver.Step();
    BOOST_TEST(SettledTick(driver) == 3);
    BOOST_TEST(driver.GetProgress().last == 3U);
    driver.Step();
    BOOST_TEST(SettledTick(driver) == 4);
}

BOOST_AUTO_TEST_CASE(it_runs_to_the_end_and_tells_the_outcome)
{
    RehearsalDriver driver = DriverFor("echo", "best");
    driver.SetSpeed(64);
    driver.GoOn();
    SettledTick(driver);
    BOOST_TEST(driver.GetProgress().outcome.value_or(Message()) == "a win: 7 moves");
    BOOST_TEST(driver.GetRehearsal().MoveAt(driver.Shown())->isAfterEnd);
}

BOOST_AUTO_TEST_CASE(a_person_takes_one_turn_a_move_and_cannot_turn_straight_back)
{
    RehearsalDriver driver = DriverFor("tron", "moth", true);
    const auto stepAndPlace = [&] {
        driver.Step();
        SettledTick(driver);
        const Json place = driver.GetRehearsal().MoveAt(driver.Shown())->game->State()["riders"][1];
        return Cell{place[0], place[1]};
    };
    SettledTick(driver);
    const Cell start = stepAndPlace();  // it heads left
    driver.Steer(Direction::Right);
    BOOST_TEST(stepAndPlace() == start + Direction::Left);
    driver.Steer(Direction::Up);
    driver.Steer(Direction::Right);
    BOOST_TEST(stepAndPlace() == start + Direction::Left + Direction::Up);
    BOOST_TEST(stepAndPlace() == start + Direction::Up);
}

BOOST_AUTO_TEST_SUITE_END()
