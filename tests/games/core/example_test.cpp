#include "tests/example/rules/coin_game.h"
#include "tests/support/support.h"

using namespace coin;

BOOST_AUTO_TEST_SUITE(example)

BOOST_AUTO_TEST_CASE(the_bot_takes_the_coin_and_its_replay_verifies)
{
    Run run(CoinType(), MakeSetup(CoinType(), DefaultChoice(CoinType()), 1));
    BOOST_TEST(PlayBest(run) == Status::Won);
    BOOST_TEST(run.GetGame().Score() == Steps({}, run.GetGame().As<CoinGame>().Coin()));
    BOOST_TEST(PlayBack(ReadReplay(ReplayText(run), {&CoinType()})).GetGame().State() ==
               run.GetGame().State());
}

BOOST_AUTO_TEST_CASE(its_own_verb_is_read)
{
    Run run(CoinType(), MakeSetup(CoinType(), {CoinType().ParseLevel("..$")}, 1));
    Play(run, "right resign");
    BOOST_TEST(run.GetGame().GetStatus() == Status::Lost);
}

BOOST_AUTO_TEST_SUITE_END()
