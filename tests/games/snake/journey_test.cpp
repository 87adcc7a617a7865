#include "games/snake/desert.h"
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

Run OnDesert(const Lines& desert, Direction heading)
{
    for (Seed seed = 0;; ++seed)
        if (Run run = RunOn("snake", desert, seed, {{"mode", "journey"}});
            run.GetGame().As<Journey>().Snake().Heading() == heading)
            return run;
}

constexpr ShippedLevel kOasis{2};
constexpr ShippedLevel kFirstWithRival{3};
}

BOOST_AUTO_TEST_SUITE(journey)

BOOST_AUTO_TEST_CASE(the_quota_opens_the_burrow_and_that_leads_to_a_faster_desert)
{
    Run run = Begin();
    const auto& game = run.GetGame().As<Journey>();
    const auto bot = Best();
    BOOST_TEST(game.Foods().size() == 3U);
    PlayUntil(run, *bot, [](const Journey& now) { return now.Burrow().has_value(); });
    BOOST_TEST((std::ssize(game.Snake().Body()) + game.Snake().Growth() == 34 && game.Foods().empty()));
    PlayUntil(run, *bot, [](const Journey& now) { return now.LevelNumber() == 2; });
    const std::int64_t firstDesert = game.Ticks();
    BOOST_TEST(game.Score() == 70 + (std::int64_t{16} * 13 - firstDesert) / 2);
    BOOST_TEST((game.Player().toEat == 19 && game.Snake().Body().size() == 2U &&
                game.CurrentLevel().name == "Four Cairns"));
    run.Tick();
    BOOST_TEST(game.Elapsed().count() == firstDesert * 135 + 132);
    BOOST_TEST(game.ElapsedInLevel().count() == 132);
}

BOOST_AUTO_TEST_CASE(a_shipped_desert_from_a_file_asks_for_its_own_quota)
{
    BOOST_TEST(Begin({}, FindGame("snake").ShippedLevels().back()).GetGame().As<Journey>().Player().toEat ==
               43);
}

BOOST_AUTO_TEST_CASE(a_crash_costs_a_life_and_five_meals_and_the_snake_grows_back)
{
    Run run = Begin();
    const auto& game = run.GetGame().As<Journey>();
    PlayUntil(run, *Best(), [](const Journey& now) { return now.Player().toEat == 6; });
    while (game.Player().lives == 3)
        run.Tick();
    Play(run, "", 7);
    BOOST_TEST(std::ranges::count(run.Tick(), kSentBack, &Event::what) == 1);
    BOOST_TEST((game.Snake().Body().size() == 2U && game.Player().toEat == 11 &&
                game.Snake().Growth() == 10 && game.Player().owed == 5));
    Play(run, "", 200);
    BOOST_TEST((game.GetStatus() == Status::Lost && game.Table().id.Key() == "journey:normal@2"));
}

BOOST_AUTO_TEST_CASE(a_chain_multiplies_up_to_five_times_and_breaks_after_its_steps)
{
    Run run = Begin();
    PlayUntil(run, *Best(), [](const Journey& now) { return now.Player().toEat == 9; });
    BOOST_TEST(run.GetGame().Score() == 1 + 2 + 3 + 4 + 5 + 5 + 5);

    for (const int steps : {2, 3})
    {
        Chain chain(3);
        chain.AddMeal();
        for (int step = 0; step < steps; ++step)
            chain.Pass();
        chain.AddMeal();
        BOOST_TEST(chain.Length() == (steps == 2 ? 2 : 1));
    }
}

BOOST_AUTO_TEST_CASE(no_chain_depends_on_luck_as_there_is_always_food_in_reach)
{
    for (Seed seed = 0; seed < 15; ++seed)
    {
        Run run = Begin({}, kOasis, seed);
        PlayUntil(run, *Best(), [&](const Journey& now) {
            if (now.Player().chain.StepsLeft() == now.GetRules().chainSteps)
                BOOST_TEST(std::ranges::any_of(now.Foods(),
                                               [&](const Food& food) {
                                                   return food.fare != Fare::Runner &&
                                                          Steps(food.cell, now.Snake().Head()) <= 8;
                                               }),
                           "seed " << seed);
            return now.Player().toEat == 12;
        });
    }
}

BOOST_AUTO_TEST_CASE(a_prize_is_worth_five_and_becomes_a_mouse_when_its_time_is_up)
{
    Run caught = Begin({{"prize_chance", 100}, {"prize_spare_steps", 1000}}, kOasis);
    PlayUntil(caught, *Best(), [](const Journey& now) { return now.Score() > 0; });
    BOOST_TEST(caught.GetGame().Score() == 5);

    Run missed = Begin({{"prize_chance", 100}}, kOasis);
    const auto& game = missed.GetGame().As<Journey>();
    const Cell place = game.Foods().front().cell;
    for (int steps = game.Foods().front().left; steps > 0; --steps)
    {
        BOOST_TEST_REQUIRE((game.Foods().front().fare == Fare::Prize));
        missed.Step({Steer{Turned(game.Snake().Heading(), 1)}});
    }
    BOOST_TEST((game.Foods().front().fare == Fare::Mouse && game.Foods().front().cell == place));
}

BOOST_AUTO_TEST_CASE(a_runner_hops_away_from_the_head_until_it_tires)
{
    int hops = 0;
    Run run = Begin({{"prize_chance", 0}, {"runner_chance", 100}}, kOasis);
    PlayUntil(run, *Best(), [&](const Journey& now) {
        for (const Food& food : now.Foods())
            if (const Cell head = now.Snake().Head(); food.hoppedFrom)
            {
                ++hops;
                BOOST_TEST((Steps(food.cell, head) == Steps(*food.hoppedFrom, head) + 1 && food.left >= 0));
            }
        return now.Burrow().has_value();
    });
    BOOST_TEST(hops > 7);
}

BOOST_AUTO_TEST_CASE(a_tunnel_and_an_open_edge_lead_across_but_not_in_classic)
{
    const Lines desert{"edges: open", "O......", ".......", ".....O.", ".......", "......."};
    Run run = OnDesert(desert, Direction::Left);
    const auto& game = run.GetGame().As<Journey>();
    Play(run, "", 4);
    BOOST_TEST(game.Snake().Head() == Cell({6, 2}));
    Play(run, "");
    BOOST_TEST(game.Snake().Head() == Cell({0, 0}));

    Run classic = RunOn("snake", desert);
    Play(classic, "", 4);
    BOOST_TEST((classic.GetGame().GetStatus() == Status::Lost &&
                classic.GetGame().State()["board"][0] == "......."));
}

BOOST_AUTO_TEST_CASE(a_scorpion_stings_the_head)
{
    Run run = OnDesert({"......#", ".......", "......V", ".......", "......."}, Direction::Right);
    Play(run, "", 3);
    BOOST_TEST((run.GetGame().As<Journey>().Snake().GetCrash() == Crash::Scorpion));
}

BOOST_AUTO_TEST_CASE(the_rival_steals_food_and_never_steps_in_front_of_the_player)
{
    std::size_t longest = 0;
    for (Seed seed = 0; seed < 3; ++seed)
    {
        Run run = Begin({}, kFirstWithRival, seed);
        PlayUntil(run, *Best(), [&](const Journey& now) {
            if (const Sands& sands = now.GetSands(); sands.HasRival() && !now.Snake().GetCrash())
            {
                BOOST_TEST(sands.Snakes()[kRival].Head() != sands.Next(kPlayer, now.Snake().Heading()));
                longest = std::max(longest, sands.Snakes()[kRival].Body().size());
            }
            return now.Burrow().has_value();
        });
    }
    BOOST_TEST(longest >= 10U);
}

BOOST_AUTO_TEST_CASE(a_rival_that_traps_itself_gives_no_points_and_hatches_again)
{
    Run run = OnDesert({".R.#.......", "####.......", "...........", "...........", "..........."},
                       Direction::Right);
    const auto& game = run.GetGame().As<Journey>();
    Play(run, "", 2);
    BOOST_TEST((!game.GetSands().HasRival() && game.Score() < kPointsForTrapping));
    for (int step = 0; step < 30; ++step)
        run.Step({Steer{Turned(game.Snake().Heading(), 1)}});
    BOOST_TEST(game.GetSands().HasRival());
}

BOOST_AUTO_TEST_CASE(shutting_the_rival_in_gives_points_once)
{
    int trappings = 0;
    for (Seed seed = 0; seed < 20 && trappings == 0; ++seed)
    {
        Run run = RunOf("snake", {ShippedLevel{8}, {{"mode", "journey"}, {"levels", "one"}}, seed});
        for (const auto bot = Best(); !run.GetGame().IsOver();)
        {
            const std::int64_t before = run.GetGame().Score();
            if (std::ranges::count(run.Step(bot->Play(run.GetGame(), 0)), kRivalTrapped, &Event::what) == 0)
                continue;
            ++trappings;
            BOOST_TEST(run.GetGame().Score() >= before + kPointsForTrapping);
        }
    }
    BOOST_TEST(trappings == 1);
}

BOOST_AUTO_TEST_CASE(the_deserts_after_the_tenth_have_a_tunnel_and_are_playable)
{
    for (Seed seed = 0; seed < 300; ++seed)
    {
        const Level desert = GenerateLivelyDesert(seed, {24, 16});
        BOOST_TEST_REQUIRE((CheckDesert(desert).IsOk() && desert.board.Find(kTunnels[0]).size() == 2U),
                           "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(a_second_person_steers_the_rival_and_the_race_saves_nothing)
{
    Run run = RunOn("snake", Lines(12, std::string(12, '.')), 1, {{"mode", "journey"}, {"rival", "person"}});
    const auto& game = run.GetGame().As<Journey>();
    BOOST_TEST(
        (game.Snake().Head() == Cell{10, 10} && game.GetSands().Snakes()[kRival].Head() == Cell{1, 1}));
    while (!game.IsOver())
        run.Step({Steer{Turned(game.Snake().Heading(), 1)}, Steer{Direction::Up, 1}});
    BOOST_TEST((game.GetStatus() == Status::Won && game.Player().lives == 3 &&
                game.Travellers()[kRival].lives == 0));
    BOOST_TEST(!game.Earned());
    BOOST_TEST(
        Contains(ErrorOf([] {
                     RunOn("snake", {"...", "...", "..."}, 1, {{"mode", "journey"}, {"rival", "person"}});
                 }),
                 "too small for two"));
}

BOOST_AUTO_TEST_CASE(the_checker_knows_the_journeys_pieces)
{
    BOOST_TEST(CheckText("snake", {"O....", ".....", "....."}) ==
               "1: the tunnel at column 1, row 1 needs exactly two mouths");
    BOOST_TEST(CheckText("snake", {"edges: round", "....", "...."}) == "1: the edges must be closed or open");
    BOOST_TEST(Contains(CheckText("snake", {"H....", ".....", "....."}), "a scorpion comes too close"));
    BOOST_TEST(
        Contains(CheckText("snake", {".R...", ".....", "....."}), "must be four steps from the centre"));
}

BOOST_AUTO_TEST_CASE(the_bot_earns_every_star_with_each_new_piece_and_the_replay_agrees)
{
    const GameType& type = FindGame("snake");
    for (const std::size_t level : {0U, 3U, 6U, 9U})
    {
        Stars stars;
        for (Seed seed = 0; seed < 6 && !stars.all(); ++seed)
        {
            Run run = RunOf("snake", {ShippedLevel{level}, {{"mode", "journey"}, {"levels", "one"}}, seed});
            PlayBest(run);
            BOOST_TEST(JsonText(PlayBack(ReadReplay(ReplayText(run), AllGames())).GetGame().State()) ==
                       JsonText(run.GetGame().State()));
            for (const EarnedStars& each :
                 SnakeStars().judge(type, {.replayed = [&]() -> const Game& { return run.GetGame(); }}))
                stars |= each.level == level ? each.stars : Stars();
        }
        BOOST_TEST(stars.all(), "desert " << level + 1);
    }
}

BOOST_AUTO_TEST_CASE(a_journey_ends_in_every_small_generated_desert_and_is_nearly_always_won)
{
    int won = 0;
    for (Seed seed = 0; seed < 50; ++seed)
    {
        Run run = Begin({},
                        FindGame("snake").Generate(
                            seed, {4 + static_cast<int>(seed % 11), 4 + static_cast<int>(seed % 7)}),
                        seed);
        BOOST_TEST_REQUIRE(PlayBest(run, 10'000) != Status::Playing, "seed " << seed);
        won += run.GetGame().IsVictory() ? 1 : 0;
    }
    BOOST_TEST(won >= 45);
}

BOOST_AUTO_TEST_SUITE_END()
