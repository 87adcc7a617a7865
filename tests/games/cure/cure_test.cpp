#include "games/core/support/files.h"
#include "games/cure/geography/world_builder.h"
#include "games/cure/model/cure_game.h"
#include "games/cure/model/ranking.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

#include <cmath>
#include <set>

using namespace cure;

namespace
{
Run SmallGame(const std::map<std::string, int>& tuning = {}, Seed seed = 1)
{
    return {FindGame("cure"),
            Setup{.seed = seed, .levels = {ReadMapLevel(JsonText(SmallMap()))}, .tuning = tuning}};
}

const CureGame& Cure(const Run& run)
{
    return run.GetGame().As<CureGame>();
}

/// The mean day on which travel first takes the virus out of a country where it doubles every ten days.
double MeanDayOfEscape(int travelRate)
{
    const World world = WorldOf(ReadMapLevel(JsonText(SmallMap())));
    const Traffic traffic(world, {{travelRate, 0, 0, 0, 0}});
    const std::vector<ByWay<int>> open(world.countries.size(), {{1000, 1000, 1000, 1000, 1000}});
    constexpr int seeds = 400;
    int days = 0;
    for (Seed seed = 0; seed < seeds; ++seed)
    {
        Random random(seed);
        Epidemic source(1000 * kMillion);
        std::vector<std::int64_t> infected(world.countries.size());
        infected[0] = source.Infect(20);
        for (; traffic.Carry(infected, open, random).empty(); ++days)
        {
            source.PassDay({.contact = 169'919, .recovery = 100'000});
            infected[0] = source.GetPeople().infected;
        }
    }
    return static_cast<double>(days) / seeds;
}
}

BOOST_AUTO_TEST_SUITE(cure)

BOOST_AUTO_TEST_CASE(a_closed_country_ends_with_the_share_that_theory_gives_and_no_case_is_left)
{
    for (const auto& [contact, expected] : {std::pair(150'000, 58.3), {200'000, 79.7}, {300'000, 94.0}})
    {
        Epidemic country(kMostPeople);
        country.Infect(1000);
        for (int day = 0; day < 3000; ++day)
            country.PassDay({.contact = contact, .recovery = 100'000});
        const double share = 100.0 * static_cast<double>(country.GetPeople().Cases()) / kMostPeople;
        BOOST_TEST_MESSAGE("ever infected: " << share);
        BOOST_TEST(std::abs(share - expected) < 1);
        BOOST_TEST((country.GetPeople().infected == 0 && country.GetPeople().Total() == kMostPeople));
    }
}

BOOST_AUTO_TEST_CASE(cutting_travel_by_nine_tenths_delays_arrival_by_about_3_3_doubling_times)
{
    const double doublings = (MeanDayOfEscape(30) - MeanDayOfEscape(300)) / 10;
    BOOST_TEST_MESSAGE("doubling times: " << doublings);
    BOOST_TEST(std::abs(doublings - 3.3) < 0.3);
}

BOOST_AUTO_TEST_CASE(only_land_neighbours_are_joined_by_land_and_a_shut_border_stops_all)
{
    const World world = WorldOf(ReadMapLevel(JsonText(SmallMap())));
    const Traffic traffic(world, {{1000, 1000, 1000, 1000, 1000}});
    Random random(1);
    std::set<std::size_t> byAir;
    std::set<std::size_t> byBus;
    for (int trip = 0; trip < 500; ++trip)
    {
        byAir.insert(traffic.PickDestination(0, Way::Airline, random));
        byBus.insert(traffic.PickDestination(0, Way::Bus, random));
    }
    BOOST_TEST(byAir.size() == 11U);
    BOOST_TEST(byBus == std::set<std::size_t>({1, 6}));
    BOOST_TEST(
        traffic.Carry(std::vector<std::int64_t>(12, kMillion), std::vector<ByWay<int>>(12), random).empty());
}

BOOST_AUTO_TEST_CASE(nobody_is_lost_or_made_up_and_a_prevented_person_pays_more)
{
    Run best = SmallGame();
    const auto bot = best.Type().MakeBot("best");
    while (!best.GetGame().IsOver())
    {
        best.Step(bot->Play(best.GetGame(), 0));
        BOOST_TEST_REQUIRE((Cure(best).Totals().Total() == 120'000'000 && Cure(best).Points() >= 0));
    }
    Run idle = SmallGame();
    Play(idle, "", 1000);
    BOOST_TEST(idle.GetGame().GetStatus() == Status::Lost);  // burning out is no win
    BOOST_TEST(Cure(idle).Totals().susceptible == 0);
    BOOST_TEST(Cure(best).NeverIll() > Cure(idle).NeverIll());
    BOOST_TEST(best.GetGame().Score() > idle.GetGame().Score());
}

BOOST_AUTO_TEST_CASE(healing_the_last_case_ends_the_game_and_counts_the_rest_as_prevented)
{
    Run run = SmallGame({{"contact", 0}});
    Play(run, "", 300);
    BOOST_TEST(run.GetGame().GetStatus() == Status::Won);
    BOOST_TEST(Cure(run).Totals().prevented + Cure(run).Totals().healed == 120'000'000);
}

BOOST_AUTO_TEST_CASE(the_last_day_rules_out_a_stalemate)
{
    Run run = SmallGame({{"contact", 0}, {"recovery", 0}, {"protection", 0}});
    Play(run, "", 2000);
    BOOST_TEST(Cure(run).Day() == Cure(run).GetDifficulty().lastDay);
}

BOOST_AUTO_TEST_CASE(a_purchase_takes_effect_with_no_tick_and_needs_its_points_and_its_forerunner)
{
    Run run = SmallGame();
    for (const char* id : {"vaccine", "advice", "advice", "masks"})
        run.Apply(kBuy(id));
    BOOST_TEST((Cure(run).GetShop().Owns("advice") && !Cure(run).GetShop().Owns("vaccine") &&
                !Cure(run).GetShop().Owns("masks")));
    BOOST_TEST(Cure(run).Points() == 110);
    BOOST_TEST(Contains(ErrorOf([&] { Play(run, "buy luck"); }), "no command \"buy luck\""));
}

BOOST_AUTO_TEST_CASE(every_upgrade_changes_the_course_of_an_outbreak)
{
    const auto course = [](const Lines& purchases) {
        Run run = SmallGame({{"starting_points", 99'999}, {"travel.cargo", 500}});
        for (const std::string& id : purchases)
            run.Apply(kBuy(id));
        Play(run, "", 150);
        return Cure(run).Totals().Cases();
    };
    const std::vector<Upgrade> upgrades = Cure(SmallGame()).GetShop().Upgrades();
    for (const Upgrade& upgrade : upgrades)
    {
        Lines forerunners;
        for (auto needs = upgrade.needs; !needs.empty();
             needs = std::ranges::find(upgrades, needs, &Upgrade::id)->needs)
            forerunners.emplace(forerunners.begin(), needs);
        const std::int64_t without = course(forerunners);
        forerunners.emplace_back(upgrade.id);
        BOOST_TEST(course(forerunners) != without, upgrade.id);
    }
}

BOOST_AUTO_TEST_CASE(in_the_real_world_every_criterion_can_be_met_and_no_two_countries_are_alike)
{
    Run run = RunOf("cure", {ShippedLevel{}, {{"difficulty", "hard"}}});
    const CureGame& game = Cure(run);
    Effects alert;
    alert[Effect::HomeAlertness] = alert[Effect::WorldAlertness] = 90;
    Play(run, "", 1000);
    std::set<std::string> behaviours;
    for (std::size_t index = 0; index < game.Countries().size(); ++index)
    {
        std::string behaviour;
        for (const Way way : kWays)
        {
            const auto& [criterion, isClosed] = game.Countries()[index].borders[way];
            behaviour += std::to_string(static_cast<int>(criterion.alarm)) + " " +
                         std::to_string(criterion.baseThreshold);
            BOOST_TEST(criterion.Threshold(alert) < criterion.baseThreshold);
            const bool isReached = game.Countries()[index].firstCaseDay.has_value();
            BOOST_TEST((isClosed || !isReached || !game.GetTraffic().Serves(index, way)),
                       game.GetWorld().countries[index].name);
        }
        behaviours.insert(behaviour);
    }
    BOOST_TEST(behaviours.size() == game.Countries().size());
}

BOOST_AUTO_TEST_CASE(an_upgrade_that_cannot_help_says_why)
{
    const auto reasonOf = [](const std::string& difficulty, std::string_view id) {
        return std::string(Cure(RunOf("cure", {ShippedLevel{}, {{"difficulty", difficulty}}}))
                               .GetShop()
                               .Find(id)
                               ->uselessBecause.English());
    };
    BOOST_TEST(reasonOf("normal", "ports") == "This virus does not travel by sea.");
    BOOST_TEST(reasonOf("easy", "hospitals") == "This virus does not crowd the hospitals.");
    BOOST_TEST((reasonOf("hard", "ports").empty() && reasonOf("normal", "hospitals").empty()));
}

BOOST_AUTO_TEST_CASE(the_rating_is_as_the_help_states)
{
    BOOST_TEST(Rating(28'000, 400, 150) == 30'000);
}

BOOST_AUTO_TEST_CASE(any_win_ranks_above_any_loss_and_the_row_says_which_it_is)
{
    const auto resultOf = [](const std::string& difficulty, std::string_view bot) {
        Run run = RunOf("cure", {ShippedLevel{}, {{"difficulty", difficulty}}, 1});
        PlayOut(run, *run.Type().MakeBot(bot), kMostTicks);
        return run.GetGame().Earned().value();
    };
    const auto cell = [](const Result& result, std::size_t index) {
        const ScoreColumn column = RankingLayout().columns.at(index);
        return column.text(column.value(result.values));
    };
    const Result win = resultOf("easy", "best");
    const Result loss = resultOf("hard", "vaccine");
    BOOST_TEST(OutcomeIn(loss.values).rating > OutcomeIn(win.values).rating);
    BOOST_TEST(win.merit.major < loss.merit.major);
    BOOST_TEST((cell(win, 3) == "Easy" && cell(win, 4) == "Won" && cell(loss, 3) == "Hard" &&
                cell(loss, 4) == "Lost"));
    BOOST_TEST(win.table.id.Key() == "ranking");
}

BOOST_AUTO_TEST_CASE(a_dozen_small_regions_can_be_saved_as_the_world_can_but_not_by_idling)
{
    const Level map = ReadMapLevel(ReadFile("tests/samples/regions-compact.geojson", 1));
    const auto winsOf = [&](const char* bot, const char* mode, int version) {
        int wins = 0;
        for (Seed seed = 0; seed < 10; ++seed)
            wins +=
                PlayedOut(
                    bot,
                    RunOf("cure",
                          {.level = map, .options = {{"mode", mode}}, .seed = seed, .rulesVersion = version}))
                        .GetGame()
                        .IsVictory()
                    ? 1
                    : 0;
        return wins;
    };
    BOOST_TEST((winsOf("best", "classic", 2) >= 6 && winsOf("best", "response", 2) >= 6));
    BOOST_TEST(winsOf("idle", "classic", 2) + winsOf("best", "classic", 1) == 0);
}

BOOST_AUTO_TEST_SUITE_END()
