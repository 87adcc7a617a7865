#include "games/core/support/text.h"
#include "games/cure/geography/world_builder.h"
#include "games/cure/model/forecast.h"
#include "games/cure/model/ranking.h"
#include "games/cure/race/race_balance.h"
#include "games/cure/race/race_game.h"
#include "games/cure/response/prospect.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

#include <set>

using namespace cure;

namespace
{
const RaceGame& Race(const Run& run)
{
    return run.GetGame().As<RaceGame>();
}

/// One outbreak, which sends out no carriers. No other comes for as long as it lasts.
Run LoneOutbreak(Tuning tuning = {}, Seed seed = 1)
{
    tuning.insert(
        {{"first_cases", 100}, {"flare.first", 1}, {"flare.days", 1000}, {"variation", 0}, {"traits", 1}});
    for (const char* way : {"airline", "train", "bus", "car"})
        tuning.emplace(std::string("travel.") + way, 0);
    return RunOf("cure", {.level = ReadMapLevel(JsonText(SmallMap())),
                          .options = {{"mode", "response"}},
                          .seed = seed,
                          .tuning = tuning});
}

/// Its outbreak hardly grows, so the game goes on for as long as a test needs.
Run Smouldering(Tuning tuning = {}, Seed seed = 1)
{
    tuning.insert({{"contact", 126'000}, {"protection", 0}, {"first_cases", 1000}, {"mark", 0}});
    return LoneOutbreak(tuning, seed);
}

Run OnTheWorld(Seed seed, const std::string& difficulty)
{
    return RunOf("cure", {ShippedLevel{}, {{"difficulty", difficulty}, {"mode", "response"}}, seed});
}

const Dilemma& AwaitDilemma(Run& run)
{
    while (Race(run).GetAgenda().Open() == nullptr)
        BOOST_TEST_REQUIRE(std::ranges::count(run.Tick(), kGameEnded, &Event::what) == 0);
    return *Race(run).GetAgenda().Open();
}
}

BOOST_AUTO_TEST_SUITE(race)

BOOST_AUTO_TEST_CASE(it_is_lost_on_the_day_that_too_many_have_been_ill)
{
    Run run = LoneOutbreak();
    Play(run, "", 1000);
    const RaceGame& game = Race(run);
    BOOST_TEST((game.GetStatus() == Status::Lost && game.Totals().infected > 0));
    BOOST_TEST((game.Totals().Cases() > game.Limit() && game.History().end()[-2].Cases() <= game.Limit()));
    BOOST_TEST(game.Score() == game.Day());
}

BOOST_AUTO_TEST_CASE(no_day_ends_it_but_one_ends_version_1)
{
    Run run = Smouldering();
    Run old = RunOf("cure", {.level = run.GetGame().CurrentLevel(),
                             .options = {{"mode", "response"}},
                             .seed = 1,
                             .tuning = {{"mark", 0}},
                             .rulesVersion = 1});
    for (Run* each : {&run, &old})
        Play(*each, "", 300);
    BOOST_TEST((!run.GetGame().IsOver() && old.GetGame().Ticks() == 270));
}

BOOST_AUTO_TEST_CASE(it_is_won_only_with_nobody_ill_and_the_virus_decides_by_which_way)
{
    std::set<bool> ways;
    for (Seed seed = 1; seed <= 4; ++seed)
    {
        Run run = OnTheWorld(seed, "easy");
        BOOST_TEST(PlayBest(run) == Status::Won);
        const RaceGame& game = Race(run);
        BOOST_TEST((game.Totals().infected == 0 && game.GetFlareUps().Left() == 0));
        BOOST_TEST(game.GetResearch().IsDone() == game.GetVirus().Has(Trait::InAnimals));
        ways.insert(game.GetResearch().IsDone());
    }
    BOOST_TEST(ways.size() == 2U);
}

BOOST_AUTO_TEST_CASE(research_needs_teams_which_heal_nobody_meanwhile_and_are_slow_to_leave)
{
    Run run = Smouldering();
    const RaceGame& game = Race(run);
    const std::size_t country = game.Outbreaks().at(0);
    Play(run, "", 5);
    BOOST_TEST(game.GetResearch().Progress() == 0);
    run.Apply(SendAction(0, country));
    Play(run, "", 8);
    BOOST_TEST(game.HelpIn(country, 1).healed > 0);
    Play(run, "lab 0 lab 1", 10);
    BOOST_TEST((game.HelpIn(country, 1).healed == 0 &&
                game.GetResearch().Progress() == 2 * 10 * ResearchPaceOf(game.GetVirus())));
    BOOST_TEST(game.GetTeams().DaysToReach(0, country, game.Day()) == 3);
    BOOST_TEST(Contains(ErrorOf([&] { Play(run, "lab 3"); }), "there is no team 3"));
}

BOOST_AUTO_TEST_CASE(a_team_that_is_lent_to_an_outbreak_goes_back_to_its_laboratory)
{
    Run run = LoneOutbreak({{"first_cases", 5}});
    const std::size_t country = Race(run).Outbreaks().at(0);
    Play(run, "lab 0");
    run.Step({SendAction(0, country), SendAction(1, country)});
    const std::vector<Team>& teams = Race(run).GetTeams().All();
    BOOST_TEST(!teams[0].isInLab);
    while (Race(run).Countries()[country].HasOutbreak() && !run.GetGame().IsOver())
        run.Tick();
    BOOST_TEST(!teams[0].isInLab);  // the next outbreak has come at once, and has no team yet
    run.Step({SendAction(2, Race(run).Outbreaks().at(0))});
    BOOST_TEST((teams[0].isInLab && !teams[1].isInLab));
}

BOOST_AUTO_TEST_CASE(the_cure_comes_when_it_was_foretold_and_then_heals_everybody)
{
    Run run = Smouldering({{"team.count", 9}, {"starting_points", 9000}}, 3);
    const RaceGame& game = Race(run);
    for (int team = 0; team < 9; ++team)
        run.Apply(kLab(team));
    run.Apply(kBuy("labs"));
    const int days = game.GetResearch().DaysLeft(9, game.GetEffects()).value();
    Play(run, "", days - 1);
    BOOST_TEST((!game.GetResearch().IsDone() && SettledOutcome(game) == Status::Playing));
    BOOST_TEST(std::ranges::count(run.Tick(), kCureFound, &Event::what) == 1);
    BOOST_TEST((game.Totals().infected > 0 && SettledOutcome(game) == Status::Won));
    Play(run, "", Research::kRolloutDays);
    BOOST_TEST((game.GetStatus() == Status::Won && game.Totals().infected == 0));
}

BOOST_AUTO_TEST_CASE(an_answer_costs_what_it_says_and_silence_gives_the_second)
{
    Run run = Smouldering({{"order.recovery", 0}, {"starting_points", 0}});
    const RaceGame& game = Race(run);
    run.Apply(SendAction(0, game.Outbreaks().at(0)));
    const Dilemma& dilemma = AwaitDilemma(run);
    BOOST_TEST((game.Day() >= 25 && game.Day() <= 33));
    const auto figures = [](const RaceGame& each) {
        return std::map<Stake, std::int64_t>{{Stake::Trust, each.GetOrders().Trust() / 1000},
                                             {Stake::FlareUps, each.GetFlareUps().Left().value()}};
    };
    for (const int answer : {0, 1})
    {
        Run answered = run;
        auto expected = figures(game);
        for (const auto& [stake, amount] : dilemma.answers.at(static_cast<std::size_t>(answer)).terms)
            if (expected.contains(stake) && game.CanAnswer(static_cast<std::size_t>(answer)))
                expected[stake] += amount;
        Play(answered, answer == 0 ? "answer 0" : "", answer == 0 ? 1 : Agenda::kDaysToAnswer);
        BOOST_TEST((figures(Race(answered)) == expected && expected != figures(game)));
    }
    BOOST_TEST(ErrorOf([&] { Play(run, "answer 2"); }) == "answer needs 0 or 1");
}

BOOST_AUTO_TEST_CASE(every_answer_has_a_price_or_a_gain_and_the_second_never_costs_points)
{
    std::vector<Dilemma> all = WorldDilemmas();
    for (std::size_t lean = 0; lean < kLeans; ++lean)
        all.push_back(MutationAgainst(static_cast<Lean>(lean)));
    for (const Dilemma& dilemma : all)
        BOOST_TEST((!dilemma.answers[0].terms.empty() && !dilemma.answers[1].terms.empty() &&
                    dilemma.answers[1].Price() == 0),
                   dilemma.id);
}

BOOST_AUTO_TEST_CASE(a_mutation_answers_what_the_player_leans_on_and_an_answer_must_be_paid_for)
{
    for (const auto& [order, id] : {std::pair("send 0 %", "resists_teams"),
                                    {"lab 0", "new_coat"},
                                    {"lock %", "spreads_at_home"},
                                    {"close %", "slips_through"}})
    {
        Run run = Smouldering(
            {{"starting_points", 0}, {"team.capacity", 0}, {"team.tracing", 0}, {"order.lockdown", 0}});
        Play(run, ReplaceAll(order, "%", std::to_string(Race(run).Outbreaks().at(0))));
        AwaitDilemma(run);
        Play(run, "answer 1");
        const Dilemma& mutation = AwaitDilemma(run);
        BOOST_TEST(mutation.id == id);
        run.Apply(kAnswer(0));
        BOOST_TEST((Race(run).GetAgenda().Open() != nullptr) == (mutation.answers[0].Price() > 0));
    }
}

BOOST_AUTO_TEST_CASE(an_abandoned_country_breeds_a_variant_or_behind_closed_borders_costs_trust)
{
    const auto after = [](const std::optional<Order>& order) {
        Run run = LoneOutbreak({{"order.recovery", 0}, {"order.price", 0}, {"order.price_of_all", 0}});
        Play(run, "lab 0 lab 1 lab 2", 1);
        if (order)
            run.Apply(OrderAction(*order, Race(run).Outbreaks().at(0), true));
        Play(run, "", Neglect::kDaysOfPatience);
        return std::pair(Race(run).RatesIn(0, 0).contact, Race(run).GetOrders().Trust() / 1000);
    };
    const auto [contact, trust] = after(Order::Lockdown);
    BOOST_TEST((after({}) == std::pair(Percent(contact, 100 + kVariantPercent), trust)));
    BOOST_TEST((after(Order::ClosedBorders) == std::pair(contact, trust - kTrustLostByNeglect)));
}

BOOST_AUTO_TEST_CASE(fewer_ill_score_more_and_no_loss_is_rated_above_a_win)
{
    const auto won = [](int firstCases) {
        Run run = Smouldering({{"team.count", 9}, {"mark", 90}, {"first_cases", firstCases}});
        Play(run, "lab 0 lab 1 lab 2 lab 3 lab 4 lab 5 lab 6 lab 7 lab 8", 200);
        BOOST_TEST_REQUIRE(run.GetGame().GetStatus() == Status::Won);
        return run.GetGame().Score();
    };
    BOOST_TEST(std::abs(won(100) - won(200) - 1000) < 100);
    Run longLoss = Smouldering();
    Play(longLoss, "", 450);
    BOOST_TEST(Rating(longLoss.GetGame().Score(), 400, 220) < Rating(2000, 1000, 100));
}

BOOST_AUTO_TEST_CASE(the_queue_puts_an_outbreak_that_has_help_after_those_that_have_none)
{
    Run run = OnTheWorld(1, "hard");
    const std::size_t worst = WorstFirst(Race(run)).at(0);
    for (const Action& help :
         {SendAction(0, worst), SendAction(1, worst), OrderAction(Order::Lockdown, worst, true)})
        run.Apply(help);
    BOOST_TEST(WorstFirst(Race(run)).back() == worst);
    BOOST_TEST((GrowthToday(Race(run), worst) < 1.02 &&
                GrowthToday(Race(run), WorstFirst(Race(run)).front()) > 1.05));
}

BOOST_AUTO_TEST_CASE(every_game_offers_at_least_nine_upgrades_that_help)
{
    for (Seed seed = 0; seed < 12; ++seed)
        BOOST_TEST(std::ranges::count_if(Race(OnTheWorld(seed, "normal")).GetShop().Upgrades(),
                                         &Upgrade::Helps) >= 9);
}

BOOST_AUTO_TEST_SUITE_END()
