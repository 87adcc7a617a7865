#include "games/core/support/files.h"
#include "games/core/support/text.h"
#include "tests/support/support.h"

namespace
{
/// The last of a game's bots that plays at all is its simplest.
std::unique_ptr<Bot> QuickBot(const GameType& type)
{
    return std::ranges::find_if(type.bots.rbegin(), type.bots.rend(),
                                [](const BotType& bot) { return bot.name != "idle"; })
        ->make();
}

Run BotRun(const GameType& type, std::int64_t ticks)
{
    Run run(type, MakeSetup(type, DefaultChoice(type), 5));
    PlayOut(run, *QuickBot(type), ticks);
    return run;
}

std::string Verified(const std::string& text)
{
    return ErrorOf([&] {
        const Replay replay = ReadReplay(text, AllGames());
        Verified(replay);
    });
}

std::string WithChange(const std::string& pointer, const Json& value)
{
    Json json = ParseJson(ReplayText(BotRun(FindGame("maze"), kMostTicks)));
    json[Json::json_pointer(pointer)] = value;
    return Verified(JsonText(json));
}
}

BOOST_AUTO_TEST_SUITE(replay)

BOOST_AUTO_TEST_CASE(the_recorded_replays_of_every_game_still_verify)
{
    for (const GameType* type : AllGames())
        BOOST_TEST(Verified(ReadFile("tests/replays/" + type->id + ".formcade", kLargestReplayInMiB)) ==
                       "no error",
                   type->id);
    BOOST_TEST(Verified(ReadFile("tests/replays/cure-response.formcade", kLargestReplayInMiB)) == "no error");
}

BOOST_AUTO_TEST_CASE(a_run_kept_at_random_ticks_ends_like_one_that_was_not)
{
    Random random(3);
    for (const GameType* type : AllGames())
    {
        Run straight(*type, MakeSetup(*type, DefaultChoice(*type), 5));
        Run kept(straight);
        const auto bot = QuickBot(*type);
        int breaks = 0;
        while (!straight.GetGame().IsOver() && straight.GetGame().Ticks() < 600)
        {
            for (const Command& command : bot->Play(straight.GetGame(), 0))
            {
                straight.Apply(command);
                kept.Apply(command);
            }
            if (random.Below(breaks * 10 + 2) == 0)
            {
                kept = PlayBack(ReadReplay(ReplayText(kept), AllGames()));
                ++breaks;
            }
            straight.Tick();
            kept.Tick();
        }
        BOOST_TEST(breaks > 0);
        BOOST_TEST(kept.GetGame().State() == straight.GetGame().State());
        BOOST_TEST(ReplayText(kept) == ReplayText(straight));
    }
}

BOOST_AUTO_TEST_CASE(seeking_gives_the_state_that_playing_does)
{
    Random random(4);
    for (const GameType* type : AllGames())
    {
        Timeline timeline(
            ReadReplay(ReadFile("tests/replays/" + type->id + ".formcade", kLargestReplayInMiB), AllGames()));
        std::map<std::int64_t, Json> states;
        for (; !timeline.IsAtEnd(); timeline.StepForward())
            if (states.empty() || random.Percent(3))
                states[timeline.GetGame().Ticks()] = timeline.GetGame().State();
        for (const auto& [tick, state] : states)
        {
            timeline.Seek(tick);
            BOOST_TEST(timeline.GetGame().State() == state);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_timeline_steps_both_ways_and_knows_when_things_happen)
{
    Run run = RunOn("yogi", {"EB.B"});
    Play(run, "", 5);
    Play(run, "right", 100);
    Timeline timeline(ReadReplay(ReplayText(run), AllGames()));
    timeline.StepBack();
    BOOST_TEST(timeline.GetGame().Ticks() == 0);

    const auto& [tick, events] = *timeline.EventsByTick().begin();
    BOOST_TEST((tick == 6 && timeline.EventsByTick().rbegin()->first == run.GetGame().Ticks()));
    timeline.Seek(tick);
    BOOST_TEST(timeline.GetGame().Score() == 1);
    timeline.StepBack();
    BOOST_TEST(timeline.GetGame().Score() == 0);
    BOOST_TEST((timeline.StepForward() == events));
}

BOOST_AUTO_TEST_CASE(a_replay_is_not_held_to_the_forecast)
{
    Json old = ParseJson(ReadFile("tests/replays/cure-response.formcade", kLargestReplayInMiB));
    old.at("result").at("forecast") = 1.5;
    BOOST_TEST(Verified(JsonText(old)) == "no error");
    const Run run = RunOf("cure", {.options = {{"mode", "response"}}});
    BOOST_TEST((run.GetGame().State().contains("forecast") &&
                !ParseJson(ReplayText(run))["result"].contains("forecast")));
}

BOOST_AUTO_TEST_CASE(a_held_key_takes_one_entry_and_plays_back_alike)
{
    Run run = RunOn("maze", {"o---o---o---o", "| S       G |", "o---o---o---o"});
    Play(run, "right", 9);
    Play(run, "right up");
    Play(run, "up", 2);
    BOOST_TEST(run.Log().size() == 2U);
    BOOST_TEST(PlayBack(ReadReplay(ReplayText(run), AllGames())).GetGame().State() == run.GetGame().State());
}

BOOST_AUTO_TEST_CASE(a_replay_plays_by_its_own_tuning)
{
    Setup setup{.levels = {LevelOf("maze", {"o---o---o---o", "| S       G |", "o---o---o---o"})},
                .tuning = {{"nudge", 300}}};
    Run run(FindGame("maze"), setup);
    Play(run, "right");
    BOOST_TEST(run.GetGame().State()["circle"][0].get<double>() > 26);
    BOOST_TEST(Verified(ReplayText(run)) == "no error");
}

BOOST_AUTO_TEST_CASE(a_faulty_replay_is_refused_with_the_cause)
{
    const std::string whole = ReplayText(BotRun(FindGame("maze"), 20));
    BOOST_TEST(Verified(whole.substr(0, whole.size() / 2)) == "the file is cut short");
    BOOST_TEST(Verified("[1, 2]") == "this is not a Formcade replay");
    BOOST_TEST(Contains(Verified(std::string(100'000, '[')), "nested"));
    BOOST_TEST(Contains(Verified("/* \" */" + std::string(100'000, '[')), "nested"));
    BOOST_TEST(Contains(Verified("{" + Join(Lines(2001, "\"k\":0"), ",") + "}"), "limit of 2000 keys"));
    BOOST_TEST(Verified("// a: [\n[" + Join(Lines(2001, "{\"k\":0}"), ",") + "]") ==
               "this is not a Formcade replay");
    BOOST_TEST(Contains(WithChange("/formcade_replay", 2), "newer version"));
    BOOST_TEST(Contains(WithChange("/rules", 3), "newer version"));
    BOOST_TEST(Contains(WithChange("/rules", 0), "rules version must be"));
    BOOST_TEST(Contains(WithChange("/game", "chess"), "does not have"));
    BOOST_TEST(Contains(WithChange("/ticks", 4'000'000'000), "length in ticks must be"));
    BOOST_TEST(Contains(WithChange("/result/score", 1), "does not give its recorded result"));
    BOOST_TEST(Contains(WithChange("/commands/3/1", "drag 99 99"), "does not give its recorded result"));
    BOOST_TEST(Contains(WithChange("/commands/3/0", 0), "tick must be"));
    BOOST_TEST(Contains(WithChange("/tuning/tick_ms", 0), "out of range"));
    BOOST_TEST(Contains(WithChange("/levels", Json::array()), "no level"));
}

BOOST_AUTO_TEST_CASE(mangled_replays_are_refused_and_never_crash)
{
    Random random(9);
    for (const GameType* type : AllGames())
    {
        const std::string clean = ReplayText(BotRun(*type, 30));
        int refused = 0;
        for (int round = 0; round < 60; ++round)
        {
            std::string text = clean;
            text[random.Below(text.size())] = random.Pick(std::string_view("0123456789-.\"[]{}#x"));
            refused += Verified(text) == "no error" ? 0 : 1;
        }
        BOOST_TEST(refused > 0, type->id);
    }
}

BOOST_AUTO_TEST_SUITE_END()
