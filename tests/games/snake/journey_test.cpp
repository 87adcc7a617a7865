#include "games/snake/journey.h"
#include "tests/support/support.h"

using namespace snake;

namespace
{
Run Begin(std::map<std::string, int> tuning = {}, LevelChoice level = ShippedLevel{}, Seed seed = 1)
{
    Setup setup = MakeSetup(FindGame("snake"), {std::move(level), {{"mode", "journey"}}}, seed);
    setup.tuning = std::move(tuning);
    return {FindGame("snake"), std::move(setup)};
}

/// Lets a bot, which must have played from the start, go on until the condition holds.
void PlayUntil(Run& run, Bot& bot, const std::function<bool(const Journey&)>& holds)
{
    while (!holds(run.GetGame().As<Journey>()))
    {
        BOOST_TEST_REQUIRE(!run.GetGame().IsOver());
        run.Step(bot.Play(run.GetGame(), 0));
    }
}

std::unique_ptr<Bot> Best()
{
    return FindGame("snake").MakeBot("best");
}
}

BOOST_AUTO_TEST_SUITE(journey)

BOOST_AUTO_TEST_CASE(the_quota_opens_the_burrow_and_that_leads_to_a_faster_desert)
{
    Run run = Begin({{"prize_chance", 0}, {"runner_chance", 0}});
    const auto& game = run.GetGame().As<Journey>();
    const auto bot = Best();
    PlayUntil(run, *bot, [](const Journey& now) { return now.Burrow().has_value(); });
    BOOST_TEST((game.Score() == 8 && !game.Food() && game.LevelNumber() == 1));
    PlayUntil(run, *bot, [](const Journey& now) { return now.LevelNumber() == 2; });
    const std::int64_t firstDesert = game.Ticks();
    BOOST_TEST(
        (game.ToEat() == 9 && game.Snake().Body().size() == 2U && game.CurrentLevel().name == "Four Cairns"));
    run.Tick();
    BOOST_TEST(game.Elapsed().count() == firstDesert * 135 + 130);
    BOOST_TEST(game.ElapsedInLevel().count() == 130);
}

BOOST_AUTO_TEST_CASE(a_crash_costs_a_life_and_the_length_but_not_what_was_eaten)
{
    Run run = Begin({{"prize_chance", 0}, {"runner_chance", 0}});
    const auto& game = run.GetGame().As<Journey>();
    PlayUntil(run, *Best(), [](const Journey& now) { return now.Score() == 3; });
    while (game.Lives() == 3)
        run.Tick();
    const int toEat = game.ToEat();
    Play(run, "", 7);
    BOOST_TEST(std::ranges::count(run.Tick(), kSentBack, &Event::what) == 1);
    BOOST_TEST((game.Snake().Body().size() == 2U && game.ToEat() == toEat && toEat <= 5 && !game.IsOver()));
    Play(run, "", 200);
    BOOST_TEST(
        (game.GetStatus() == Status::Lost && game.Lives() == 0 && game.Table().id.Key() == "journey:normal"));
}

BOOST_AUTO_TEST_CASE(a_prize_is_worth_five_and_becomes_a_mouse_when_its_time_is_up)
{
    Run caught = Begin({{"prize_chance", 100}, {"prize_spare_steps", 1000}});
    PlayUntil(caught, *Best(), [](const Journey& now) { return now.Score() > 0; });
    BOOST_TEST(caught.GetGame().Score() == 5);

    Run missed = Begin({{"prize_chance", 100}});
    const auto& game = missed.GetGame().As<Journey>();
    const std::optional<Cell> place = game.Food();
    for (int steps = game.PrizeSteps(); steps > 0; --steps)
    {
        BOOST_TEST_REQUIRE((game.GetFare() == Fare::Prize));
        missed.Step({Steer{Turned(game.Snake().Heading(), 1)}});
    }
    BOOST_TEST((game.GetFare() == Fare::Mouse && game.Food() == place && game.MissedPrizeIn(1)));
}

BOOST_AUTO_TEST_CASE(a_runner_hops_away_from_the_head_until_it_tires_and_is_worth_three)
{
    int allHops = 0;
    for (Seed seed = 0; seed < 20; ++seed)
    {
        Run run = Begin({{"prize_chance", 0}, {"runner_chance", 100}}, ShippedLevel{}, seed);
        int hops = 0;
        PlayUntil(run, *Best(), [&](const Journey& now) {
            if (const std::optional<Cell> from = now.HoppedFrom())
            {
                ++hops;
                BOOST_TEST(Steps(now.Food().value_or(*from), now.Head()) == Steps(*from, now.Head()) + 1);
            }
            return now.Score() > 0;
        });
        BOOST_TEST((hops <= 7 && run.GetGame().Score() == 3));
        allHops += hops;
    }
    BOOST_TEST(allHops > 20);
}

BOOST_AUTO_TEST_CASE(the_bot_crosses_all_ten_deserts_and_generated_ones_and_the_replay_agrees)
{
    Run run = Begin();
    PlayUntil(run, *Best(), [](const Journey& now) { return now.LevelNumber() == 18; });
    BOOST_TEST(
        (run.GetGame().As<Journey>().Lives() == 3 && run.GetGame().CurrentLevel().name == "Wild Desert"));
    BOOST_TEST(run.GetGame().TickLength().count() == 74);
    BOOST_TEST(JsonText(PlayBack(ReadReplay(ReplayText(run), AllGames())).GetGame().State()) ==
               JsonText(run.GetGame().State()));
    const std::vector<EarnedStars> earned = run.Type().stars.value().judge(
        run.Type(), {.replayed = [&]() -> const Game& { return run.GetGame(); }});
    BOOST_TEST(earned.size() == 10U);
    for (const EarnedStars& each : earned)
        BOOST_TEST(each.stars.count() ==
                   (run.GetGame().As<Journey>().MissedPrizeIn(static_cast<int>(each.level) + 1) ? 2U : 3U));
}

BOOST_AUTO_TEST_CASE(thousands_of_generated_deserts_are_crossed_without_a_crash)
{
    for (Seed seed = 0; seed < 2000; ++seed)
    {
        Run run = Begin({},
                        FindGame("snake").Generate(
                            seed, {4 + static_cast<int>(seed % 11), 4 + static_cast<int>(seed % 7)}),
                        seed);
        BOOST_TEST_REQUIRE(
            (PlayBest(run, 100'000) == Status::Won && run.GetGame().As<Journey>().Lives() == 3),
            "seed " << seed);
    }
}

BOOST_AUTO_TEST_SUITE_END()
