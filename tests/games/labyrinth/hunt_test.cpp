#include "games/labyrinth/hunt/hunt_game.h"
#include "games/labyrinth/labyrinth_type.h"
#include "tests/support/support.h"

using namespace labyrinth;

namespace
{
Options HuntMode()
{
    return {{"mode", "hunt"}};
}

/// The key is two steps from the lair, and so is an alcove. The way along the top leads past neither.
Run InLoop(const std::string& bottom = "#........K.D#")
{
    return RunOn(
        "labyrinth",
        {"#############", "#.....$.....#", "#.#########.#", "#.#######.#.#", bottom, "#############"}, 1,
        HuntMode());
}

const HuntGame& Hunt(const Run& run)
{
    return run.GetGame().As<HuntGame>();
}

Mood MoodIn(const Run& run)
{
    return Hunt(run).GetDragon().GetMood();
}

void WalkTo(Run& run, Cell target)
{
    const Labyrinth& map = Hunt(run).GetDen().Map();
    for (int tick = 0; tick < 1000 && Hunt(run).Player().At() != target && !run.GetGame().IsOver(); ++tick)
    {
        const auto step = WalkRoundTo(Hunt(run).Player().At(), target, map.GetSize(), [&](Cell cell) {
            return map.IsFloor(cell) && cell != Hunt(run).GetDragon().At();
        });
        run.Step(step && Hunt(run).Player().TicksLeft() <= 1 ? std::vector<Command>{*step}
                                                             : std::vector<Command>());
    }
}

int EscapesOf(std::string_view bot, std::size_t level)
{
    int escapes = 0;
    for (Seed seed = 0; seed < 20; ++seed)
    {
        Run run = RunOf("labyrinth", {ShippedLevel{level}, HuntMode(), seed});
        PlayOut(run, *run.Type().MakeBot(bot), 6000);
        escapes += run.GetGame().IsVictory() ? 1 : 0;
    }
    return escapes;
}
}

BOOST_AUTO_TEST_SUITE(hunt)

BOOST_AUTO_TEST_CASE(running_wakes_the_dragon_and_sneaking_does_not_unless_over_bones)
{
    for (const auto& [bottom, covers, wakes] : {std::tuple("#........K.D#", false, true),
                                                {"#........K.D#", true, false},
                                                {"#......B.K.D#", true, true}})
    {
        Run run = InLoop(bottom);
        Play(run, covers ? "cover" : "");
        WalkTo(run, {8, 4});
        BOOST_TEST((MoodIn(run) != Mood::Asleep) == wakes, bottom << covers);
    }
}

BOOST_AUTO_TEST_CASE(a_covered_torch_shows_one_cell_and_what_was_explored_stays)
{
    Run run = InLoop();
    Play(run, "cover");
    BOOST_TEST((run.GetGame().State()["visible"].size() == 9U && run.GetGame().State()["covered"] == true));
    WalkTo(run, {6, 4});
    BOOST_TEST(
        (Hunt(run).IsExplored({4, 1}) && Hunt(run).IsExplored({7, 3}) && !Hunt(run).IsExplored({6, 1})));
}

BOOST_AUTO_TEST_CASE(the_dragon_passes_a_covered_torch_in_an_alcove_and_roars_at_a_burning_one)
{
    for (const bool covers : {true, false})
    {
        Run run = InLoop("#.....K....D#");
        Play(run, "cover");
        WalkTo(run, {6, 4});
        WalkTo(run, {9, 3});
        Play(run, covers ? "" : "cover");
        while (!run.GetGame().IsOver() && Hunt(run).GetDragon().At().x > 7)
            Play(run, "");
        BOOST_TEST((run.GetGame().IsOver() != covers && Hunt(run).Roars() == (covers ? 0 : 1)));
    }
}

BOOST_AUTO_TEST_CASE(the_door_needs_the_key_and_a_while_and_treasure_earns_a_star)
{
    Run run = InLoop();
    Play(run, "cover");
    WalkTo(run, {11, 1});
    Play(run, "", 10);
    BOOST_TEST((!run.GetGame().IsOver() && Hunt(run).Unlocked() == 0));

    Run first = RunOf("labyrinth", {ShippedLevel{}, HuntMode(), 1});
    const auto bot = first.Type().MakeBot("best");
    int unlocking = 0;
    for (; !first.GetGame().IsOver(); first.Step(bot->Play(first.GetGame(), 0)))
        unlocking += Hunt(first).IsUnlocking() ? 1 : 0;
    BOOST_TEST(
        (first.GetGame().IsVictory() && unlocking == 89 && first.GetGame().Table().id.variant == "hunt"));
    const auto earned = first.Type().stars.value().judge(
        first.Type(), {.replayed = [&]() -> const Game& { return first.GetGame(); }});
    BOOST_TEST(earned.at(0).stars.all());
}

BOOST_AUTO_TEST_CASE(a_hasty_escape_ranks_behind_a_thorough_one)
{
    const auto resultOf = [](std::string_view bot) {
        Run run = RunOf("labyrinth", {ShippedLevel{}, HuntMode(), 1});
        PlayOut(run, *run.Type().MakeBot(bot), 6000);
        return std::pair(run.GetGame().Elapsed().count(), run.GetGame().Earned().value().merit.minor);
    };
    const auto [hasty, hastyMerit] = resultOf("explorer");
    const auto [thorough, thoroughMerit] = resultOf("best");
    BOOST_TEST((hasty < thorough && hastyMerit == hasty + 15'000 && thoroughMerit == thorough &&
                thoroughMerit < hastyMerit));
}

BOOST_AUTO_TEST_CASE(the_warning_points_along_the_corridors)
{
    Run run = InLoop();
    BOOST_TEST(run.GetGame().State()["warning"] == "right");
    Play(run, "cover");
    WalkTo(run, {1, 1});
    BOOST_TEST(run.GetGame().State()["warning"].is_null());
    WalkTo(run, {5, 1});
    BOOST_TEST(
        (run.GetGame().State()["warning"] == "right" && run.GetGame().State()["danger"] == DangerAt(9)));
}

BOOST_AUTO_TEST_CASE(the_start_is_safe_on_every_level)
{
    for (std::size_t level = 0; level < LabyrinthType().ShippedCount(); ++level)
    {
        Run run = RunOf("labyrinth", {ShippedLevel{level}, HuntMode(), level});
        Play(run, "", 5000);
        BOOST_TEST((!run.GetGame().IsOver() && Hunt(run).Roars() == 0), "level " << level + 1);
    }
}

BOOST_AUTO_TEST_CASE(however_the_player_blunders_a_roar_comes_over_half_a_second_before_death)
{
    int deaths = 0;
    for (Seed seed = 0; seed < 120; ++seed)
    {
        Run run = seed % 2 == 0 ? RunOf("labyrinth", {ShippedLevel{seed / 2 % 12}, HuntMode(), seed})
                                : RunOf("labyrinth", {GeneratedLevel{{11, 11}}, HuntMode(), seed});
        Random random(seed, 7);
        Steer held;
        int warned = 0;
        while (!run.GetGame().IsOver() && run.GetGame().Ticks() < 3000)
        {
            held = random.Percent(6) ? Steer{random.Pick(kDirections)} : held;
            run.Step(random.Percent(1) ? std::vector<Command>{held, kCover()} : std::vector<Command>{held});
            warned = Hunt(run).GetDragon().IsAttacking() ? warned + 1 : 0;
            BOOST_TEST_REQUIRE(Hunt(run).GetDragon().At() != Hunt(run).Player().At());
        }
        deaths += run.GetGame().GetStatus() == Status::Lost ? 1 : 0;
        BOOST_TEST((run.GetGame().GetStatus() != Status::Lost ||
                    warned * run.GetGame().TickLength() > Milliseconds(500)));
    }
    BOOST_TEST(deaths > 30);
}

BOOST_AUTO_TEST_CASE(hiding_pays_and_the_last_level_is_harder_than_the_first)
{
    BOOST_TEST(EscapesOf("explorer", 0) >= 18);
    BOOST_TEST((EscapesOf("explorer", 11) < 16 && EscapesOf("explorer", 11) > 2 * EscapesOf("runner", 11)));
}

BOOST_AUTO_TEST_CASE(a_labyrinth_that_places_nothing_gets_a_lair_a_key_near_it_and_treasure)
{
    for (Seed seed = 0; seed < 100; ++seed)
    {
        const Den den(
            GenerateLabyrinth(seed, seed % 10 == 0 ? Size{27, 15} : Size{7 + static_cast<int>(seed % 5), 7}));
        BOOST_TEST((den.Check().IsOk() && den.Map().StepsFrom(den.Lair())[den.Key()] == 2 &&
                    den.Treasures().size() >= 2U),
                   "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(a_faulty_den_is_explained)
{
    const auto check = [](const std::string& alcoves, const std::string& bottom) {
        return CheckText("labyrinth", {"#############", "#...........#", "#.#########.#", alcoves, bottom,
                                       "#############"});
    };
    BOOST_TEST(Contains(check("#.#######K#.#", "#........D..#"), "the key cannot be reached"));
    BOOST_TEST(Contains(check("#.#######$#.#", "#....K...D..#"), "this treasure cannot be reached"));
    BOOST_TEST(Contains(check("#.#########.#", "#.D.........#"), "two cells from the start"));
    BOOST_TEST(Contains(check("#.#########.#", "#...K...K...#"), "key"));
}

BOOST_AUTO_TEST_SUITE_END()
