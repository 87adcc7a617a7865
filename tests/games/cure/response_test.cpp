// What Response has under all its rules. Most tests use version 1, whose flare-ups a tuning number can turn
// off.
#include "games/core/game_code.h"
#include "games/core/support/text.h"
#include "games/cure/geography/world_builder.h"
#include "games/cure/model/forecast.h"
#include "games/cure/response/prospect.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

#include <set>

using namespace cure;

namespace
{
using Tuning = std::map<std::string, int>;

int TraitsOf(std::initializer_list<Trait> traits)
{
    Virus virus;
    for (const Trait trait : traits)
        virus.Add(trait);
    return static_cast<int>(virus.traits);
}

Run ResponseOn(const Json& map, const Tuning& tuning = {}, Seed seed = 1,
               const std::string& difficulty = "normal")
{
    return RunOf("cure", {.level = ReadMapLevel(JsonText(map)),
                          .options = {{"difficulty", difficulty}, {"mode", "response"}},
                          .seed = seed,
                          .tuning = tuning,
                          .rulesVersion = 1});
}

/// One team, and one outbreak of about that many units. No other comes unless the tuning lets it.
Run OneOutbreak(int units, Tuning tuning = {})
{
    tuning.insert({{"first_cases", units},
                   {"team.count", 1},
                   {"flare.first", 1},
                   {"flare.last_day", 0},
                   {"traits", TraitsOf({Trait::Air})}});
    for (const char* way : {"airline", "train", "bus", "car"})
        tuning.emplace(std::string("travel.") + way, 0);
    return ResponseOn(SmallMap(), tuning);
}

const ResponseGame& Response(const Run& run)
{
    return run.GetGame().As<ResponseGame>();
}

/// It is one that no team starts in.
std::size_t OutbreakOf(Run& run)
{
    const std::size_t country = Response(run).Outbreaks().at(0);
    for (std::size_t team = 0; team < Response(run).GetTeams().All().size(); ++team)
        BOOST_TEST_REQUIRE(Response(run).GetTeams().All()[team].country != country);
    return country;
}

std::int64_t InfectedAfter(Run run, const std::vector<Command>& orders, int days)
{
    run.Step(orders);
    Play(run, "", days - 1);
    return Response(run).Totals().infected;
}

int CountOf(const Run& run, News::Kind kind)
{
    return static_cast<int>(std::ranges::count(Response(run).GetNews(), kind, &News::kind));
}
}

BOOST_AUTO_TEST_SUITE(response)

BOOST_AUTO_TEST_CASE(teams_start_far_apart_where_people_live_but_in_version_1_where_they_did)
{
    const auto bases = [](std::optional<int> version) {
        const Run run = RunOf("cure", {.options = {{"mode", "response"}}, .rulesVersion = version});
        Lines names;
        for (const Team& team : Response(run).GetTeams().All())
            names.push_back(Response(run).GetWorld().countries[team.country].name);
        return Join(names, ", ");
    };
    BOOST_TEST(bases({}) == "China, Brazil, United States of America");
    BOOST_TEST(bases(1) == "Fr. S. Antarctic Lands, Luxembourg, Antarctica");
}

BOOST_AUTO_TEST_CASE(a_team_stamps_out_a_small_outbreak_when_its_prospect_said)
{
    Run run = OneOutbreak(10);
    const std::size_t country = OutbreakOf(run);
    BOOST_TEST(!DaysToStampOut(Response(run), country));
    const int days = DaysToStampOut(Response(run), country, {0}).value();
    run.Apply(SendAction(0, country));
    Play(run, "", 100);
    BOOST_TEST(std::abs(Response(run).Day() - days) <= 1);
    BOOST_TEST(run.GetGame().GetStatus() == Status::Won);
    const Story story = Response(run).GetStory();
    BOOST_TEST((story.stampedOut == 1 && story.worst.country == country && story.worst.firstTeamDay));
    BOOST_TEST(story.worst.cases == Response(run).Totals().Cases());
}

BOOST_AUTO_TEST_CASE(a_team_only_slows_a_large_outbreak_and_does_nothing_on_its_way)
{
    Run run = OneOutbreak(1000);
    const std::size_t country = OutbreakOf(run);
    const int way = Response(run).GetTeams().DaysToReach(0, country, 0);
    BOOST_TEST(InfectedAfter(run, {SendAction(0, country)}, way) == InfectedAfter(run, {}, way));
    const std::int64_t helped = InfectedAfter(run, {SendAction(0, country)}, 30);
    BOOST_TEST((helped < InfectedAfter(run, {}, 30) / 2 && helped > Response(run).Totals().infected));
    BOOST_TEST((ProspectOf(Response(run), country, {0}).fate == Fate::Grows));
    BOOST_TEST((ProspectOf(Response(run), country, {0, true}).fate != Fate::Grows));
}

BOOST_AUTO_TEST_CASE(a_team_that_is_turned_round_sets_out_from_where_it_is)
{
    Run run = OneOutbreak(1000);
    const Teams& teams = Response(run).GetTeams();
    const int across = teams.DaysToReach(0, 11, 0);
    BOOST_TEST(across == 6);
    Play(run, "send 0 11");
    BOOST_TEST(teams.DaysToReach(0, 11, 1) == across - 1);
    BOOST_TEST(teams.DaysToReach(0, 0, 1) == 2);
}

BOOST_AUTO_TEST_CASE(a_lockdown_holds_an_outbreak_at_a_price_and_ends_with_it)
{
    Run free = OneOutbreak(100);
    Run locked = free;
    const std::size_t country = OutbreakOf(free);
    locked.Apply(OrderAction(Order::Lockdown, country, true));
    for (Run* run : {&free, &locked})
        Play(*run, "", 15);
    BOOST_TEST(Response(locked).Totals().infected < Response(locked).History().front().infected);
    BOOST_TEST(Response(locked).GetOrders().Trust() < Response(free).GetOrders().Trust() - 5000);
    BOOST_TEST(Response(locked).Points() < Response(free).Points() - 10);
    locked.Apply(SendAction(0, country));
    Play(locked, "", 60);
    BOOST_TEST((locked.GetGame().IsOver() && !Response(locked).GetOrders().Stands(Order::Lockdown, country)));
}

BOOST_AUTO_TEST_CASE(people_without_trust_do_not_obey)
{
    Run run = OneOutbreak(100, {{"order.trust", 0}, {"order.recovery", 0}});
    const Action lock = OrderAction(Order::Lockdown, OutbreakOf(run), true);
    BOOST_TEST(InfectedAfter(run, {lock}, 20) == InfectedAfter(run, {}, 20));
}

BOOST_AUTO_TEST_CASE(a_country_has_cases_from_the_day_its_vehicle_arrives_unless_it_has_closed_meanwhile)
{
    Run run = OneOutbreak(1000, {{"travel.airline", 20'000}, {"leak", 0}});
    Play(run, "", 2);  // by now, the countries that take fright at once have closed
    const auto setsOut = [&](const Voyage& voyage) {
        return voyage.isFirst && voyage.departs == Response(run).Day();
    };
    while (std::ranges::none_of(Response(run).Voyages(), setsOut))
        BOOST_TEST_REQUIRE(std::ranges::count(run.Tick(), kGameEnded, &Event::what) == 0);
    const auto [trip, departs, arrives, isFirst] = *std::ranges::find_if(Response(run).Voyages(), setsOut);
    Run closed = run;
    closed.Apply(OrderAction(Order::ClosedBorders, trip.to, true));
    for (Run* each : {&run, &closed})
    {
        Play(*each, "", arrives - departs - 1);
        BOOST_TEST(!Response(*each).Countries()[trip.to].HasOutbreak());
        each->Tick();
    }
    BOOST_TEST(Response(run).Countries()[trip.to].HasOutbreak());
    BOOST_TEST((!Response(closed).Countries()[trip.to].HasOutbreak() &&
                CountOf(closed, News::Kind::TurnedBack) > 0));
}

BOOST_AUTO_TEST_CASE(an_unseen_outbreak_is_in_no_figure_until_it_is_found)
{
    const auto gameOf = [](int traits) {
        Run run = OneOutbreak(10, {{"traits", traits}, {"flare.last_day", 1}});
        run.Tick();
        return run;
    };
    const Run seen = gameOf(TraitsOf({Trait::Air}));
    Run unseen = gameOf(TraitsOf({Trait::Air, Trait::Unseen}));
    BOOST_TEST((Response(seen).Outbreaks().size() == 2U && Response(unseen).Outbreaks().size() == 1U));
    BOOST_TEST(Response(unseen).Totals().infected < Response(seen).Totals().infected);
    BOOST_TEST(Response(unseen).State()["countries_reached"] == 1);
    Play(unseen, "", 40);
    BOOST_TEST((Response(unseen).Outbreaks().size() == 2U && CountOf(unseen, News::Kind::Found) == 1));
}

BOOST_AUTO_TEST_CASE(an_order_that_cannot_be_done_does_nothing_and_a_wrong_index_is_an_error)
{
    Run run = OneOutbreak(100);
    const Json before = run.GetGame().State();
    for (const Action& idle : {kSend(0, 0), kUnlock(3), kOpen(3), kBuy("team5")})
        BOOST_TEST(run.Apply(idle).empty());
    BOOST_TEST(ErrorOf([&] { run.Apply(kSend(1, 0)); }) == "there is no team 1; the indices run from 0 to 0");
    for (const char* line : {"send 0 12", "lock -1", "unlock 12", "close 12", "open 99"})
        BOOST_TEST(Contains(ErrorOf([&] { Play(run, line); }), "the indices run from 0 to 11"));
    BOOST_TEST(run.GetGame().State() == before);

    Run classic = RunOf("cure", {});
    BOOST_TEST(Contains(ErrorOf([&] { Play(classic, "lock 0"); }), "no command"));
}

BOOST_AUTO_TEST_CASE(nobody_is_lost_or_made_up_and_no_bot_gives_two_orders_in_a_day)
{
    for (const char* name : {"best", "novice", "recipe", "scatter", "lockdown", "vaccine"})
    {
        Run run =
            RunOf("cure", {.level = ReadMapLevel(JsonText(SmallMap())),
                           .options = {{"mode", "response"}},
                           .seed = 1,
                           .tuning = {{"traits", TraitsOf({Trait::Land, Trait::Unseen, Trait::InAnimals})}}});
        const auto bot = run.Type().MakeBot(name);
        while (!run.GetGame().IsOver())
        {
            const std::vector<Command> orders = bot->Play(run.GetGame(), 0);
            BOOST_TEST_REQUIRE((orders.size() <= 1U || run.GetGame().Ticks() == 0));
            run.Step(orders);
            BOOST_TEST_REQUIRE(Response(run).Points() >= 0);
            for (const CountryState& country : Response(run).Countries())
                BOOST_TEST_REQUIRE((country.people.Total() == 10'000'000 && country.people.susceptible >= 0));
        }
        BOOST_TEST(PlayBack(ReadReplay(ReplayText(run), AllGames())).GetGame().State() ==
                   run.GetGame().State());
    }
}

BOOST_AUTO_TEST_CASE(the_map_decides_the_game)
{
    const auto statusOf = [](std::string_view bot, const std::string& difficulty) {
        Run run = RunOf("cure", {ShippedLevel{}, {{"difficulty", difficulty}, {"mode", "response"}}, 1});
        PlayOut(run, *run.Type().MakeBot(bot), kMostTicks);
        BOOST_TEST(run.GetGame().Earned().value().table.id.Key() == "response@2");
        return run.GetGame().GetStatus();
    };
    BOOST_TEST(statusOf("best", "easy") == Status::Won);
    for (const char* bot : {"idle", "scatter", "vaccine"})
        BOOST_TEST(statusOf(bot, "normal") == Status::Lost, bot);
}

BOOST_AUTO_TEST_CASE(seeds_deal_every_trait_and_each_upgrade_helps_against_some_virus)
{
    std::set<std::string_view> traits;
    std::set<std::string_view> helping;
    std::set<std::string_view> useless;
    for (Seed seed = 0; seed < 30; ++seed)
    {
        const Run run = ResponseOn(SmallMap(), {}, seed, "hard");
        BOOST_TEST(Response(run).GetVirus().Traits().size() == 3U);
        for (const TraitType& trait : Response(run).GetVirus().Traits())
            traits.insert(trait.id);
        for (const Upgrade& upgrade : Response(run).GetShop().Upgrades())
            (upgrade.Helps() ? helping : useless).insert(upgrade.id);
    }
    BOOST_TEST((traits.size() == 9U && helping.size() == 18U));
    BOOST_TEST(Join({useless.begin(), useless.end()}, " ") ==
               "antibodies antivirals factories ports testing vaccine");
}

BOOST_AUTO_TEST_CASE(an_upgrade_changes_a_game_exactly_if_it_says_that_it_helps)
{
    for (const int traits : {TraitsOf({Trait::Sea, Trait::Unseen}),
                             TraitsOf({Trait::Air, Trait::VaccineProof, Trait::DrugProof})})
    {
        const Tuning tuning{{"traits", traits},
                            {"starting_points", 99'999},
                            {"travel.car", 9000},
                            {"travel.airline", 60'000},
                            {"leak", 700},
                            {"first_cases", 400},
                            {"flare.hidden_until", 5000},
                            {"contact", 400'000}};
        const auto endOf = [&](const Tuning& numbers) {
            Run run = ResponseOn(SmallMap(), numbers);
            for (const Upgrade& upgrade : Response(run).GetShop().Upgrades())
                run.Apply(kBuy(std::string(upgrade.id)));
            PlayOut(run, *run.Type().MakeBot("best"), 150);
            std::int64_t seenIllDays = 0;
            for (const People& people : Response(run).History())
                seenIllDays += people.infected;
            return std::pair(seenIllDays, Response(run).GetOrders().Trust());
        };
        const Run run = ResponseOn(SmallMap(), tuning);
        const auto withAll = endOf(tuning);
        for (const Upgrade& upgrade : Response(run).GetShop().Upgrades())
        {
            Tuning without = tuning;
            without["amount." + std::string(upgrade.id)] = 0;
            BOOST_TEST((endOf(without) != withAll) == upgrade.Helps(), upgrade.id);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_forecast_sees_an_outbreak_through_and_follows_an_order_at_once)
{
    Run run = OneOutbreak(10);
    const std::int64_t forecast = MakeForecast(Response(run)).neverIll;
    BOOST_TEST((Response(run).NeverIll() > 9990 && forecast < 9600));
    Run idle = run;
    Play(idle, "", 400);
    BOOST_TEST(std::abs(Response(idle).NeverIll() - forecast) < 30);
    run.Apply(SendAction(0, OutbreakOf(run)));
    BOOST_TEST(MakeForecast(Response(run)).neverIll > 9990);
}

BOOST_AUTO_TEST_CASE(a_game_is_settled_once_no_order_is_needed_or_none_can_help)
{
    Run run = OneOutbreak(10, {{"mark", 97}});
    BOOST_TEST(SettledOutcome(Response(run)) == Status::Playing);
    Run helped = run;
    helped.Apply(SendAction(0, OutbreakOf(run)));
    BOOST_TEST(SettledOutcome(Response(helped)) == Status::Won);
    BOOST_TEST(SettledOutcome(Response(OneOutbreak(10, {{"mark", 1}, {"flare.last_day", 5}}))) ==
               Status::Playing);
    while (Response(run).NeverIll() >= 9700 && !run.GetGame().IsOver())
        run.Tick();
    BOOST_TEST((!run.GetGame().IsOver() && SettledOutcome(Response(run)) == Status::Lost));
}

BOOST_AUTO_TEST_CASE(a_small_map_has_the_distances_and_the_shares_of_a_large_one)
{
    Json small = SmallMap();
    for (int index = 0; Json & feature : small["features"])
    {
        feature = SquareCountry(feature["properties"]["name"], index % 6 * 0.5, index < 6 ? 0 : 0.5, 0.5,
                                {{"pop_est", 1'000'000}});
        ++index;
    }
    const Run a = ResponseOn(SmallMap());
    const Run b = ResponseOn(small);
    BOOST_TEST(Response(a).GetTeams().DaysToReach(0, 11, 0) == Response(b).GetTeams().DaysToReach(0, 11, 0));
    BOOST_TEST(static_cast<double>(Response(a).Totals().infected) ==
                   10.0 * static_cast<double>(Response(b).Totals().infected),
               boost::test_tools::tolerance(0.05));
    BOOST_TEST(a.GetGame().Table().id.Key().ends_with(":response"));
}

BOOST_AUTO_TEST_CASE(a_code_names_its_mode_and_one_without_is_classic)
{
    const GameType& type = FindGame("cure");
    for (const char* mode : {"classic", "response"})
    {
        const std::string code =
            GameCode(type, {ShippedLevel{}, type.CompleteOptions({{"mode", mode}}), 7}).value();
        BOOST_TEST(ReadGameCode(type, code).options.at("mode") == mode);
    }
    BOOST_TEST(!RunOf("cure", {}).GetGame().State().contains("teams"));
}

BOOST_AUTO_TEST_SUITE_END()
