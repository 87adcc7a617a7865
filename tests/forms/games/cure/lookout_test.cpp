#include "forms/games/cure/lookout.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

#include <atomic>

BOOST_AUTO_TEST_SUITE(lookout)

BOOST_AUTO_TEST_CASE(the_forecast_catches_up_with_a_game_that_goes_on_meanwhile)
{
    Run run = RunOf("cure", {FindGame("cure").ParseLevel(JsonText(SmallMap())), {{"mode", "response"}}});
    const auto& game = run.GetGame().As<cure::CureGame>();
    std::atomic<int> done = 0;
    cure::Lookout lookout([&] { ++done; });
    lookout.Reset(game);
    for (int day = 0; day < 20; ++day)
    {
        run.Tick();
        lookout.Request(game);
        lookout.Poll();
    }
    BOOST_TEST(Eventually([&] {
        lookout.Poll();
        return lookout.Latest().forecast.day == 20 && done > 0;
    }));
    BOOST_TEST(lookout.Latest().forecast.neverIll == MakeForecast(game).neverIll);
}

BOOST_AUTO_TEST_SUITE_END()
