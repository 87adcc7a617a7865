#include "tests/support/support.h"

namespace
{
Run Duel(const Options& options = {})
{
    return RunOn("tron", {".......", "1.....2", "......."}, 1, options);
}

class Meddler : public Bot
{
    std::vector<Command> Play(const Game& /*game*/, int seat) override
    {
        return {Steer{Direction::Up, 1 - seat}};
    }
};

std::string Seating(const Session& session)
{
    std::string seats;
    for (const Seat& seat : session.Seats())
        seats += seat.bot ? 'B' : '-';
    return seats;
}
}

BOOST_AUTO_TEST_SUITE(session)

BOOST_AUTO_TEST_CASE(the_computer_takes_its_own_seats_and_with_a_stand_in_all_of_them)
{
    const Options three{{"riders", "3"}, {"difficulty", "easy"}};
    BOOST_TEST(Seating(Session(RunOf("tron", {.options = three}))) == "-B-");
    BOOST_TEST(Seating(Session(RunOf("tron", {.options = three}), FindGame("tron").MakeBot("easy"))) ==
               "BBB");
    BOOST_TEST(Seating(Session(RunOf("snake", {}))) == "-");
}

BOOST_AUTO_TEST_CASE(nobody_steers_the_computers_rider)
{
    Session session(Duel({{"difficulty", "hard"}}));
    BOOST_TEST(ErrorOf([&] {
                   session.Give(Steer{Direction::Up, 1});
               }) == "\"p2:up\" is for player 2, whom the computer plays");
    BOOST_TEST(ErrorOf([&] {
                   session.Give(Steer{Direction::Up, 2});
               }) == "this game has no command \"p3:up\"");
    BOOST_TEST(session.GetRun().Log().empty());

    Session friends(Duel());
    friends.Give(Steer{Direction::Up, 1});
    friends.Step();
    BOOST_TEST(JsonText(friends.GetGame().State()["riders"]) == "[[1,1],[6,0]]");
}

BOOST_AUTO_TEST_CASE(a_bot_that_steers_another_forfeits_and_the_game_stands)
{
    Session session(Duel(), std::make_unique<Meddler>());
    session.Step();
    BOOST_TEST((session.IsOver() && session.GetGame().Ticks() == 0 && session.GetRun().Log().empty()));
    BOOST_TEST(session.Seats()[0].forfeit.value_or(Message()).English() ==
               "it steered another player's piece");
    BOOST_TEST(!session.Seats()[1].forfeit);
}

BOOST_AUTO_TEST_SUITE_END()
