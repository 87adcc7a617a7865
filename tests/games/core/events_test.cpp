#include "games/core/replay/timeline.h"
#include "games/cure/model/cure_game.h"
#include "tests/support/support.h"

namespace
{
/// "WHAT at X,Y to PLAYER" in user units, for each event until the game ends or that many ticks have passed.
Lines EventsOf(Run& run, std::string_view line, int ticks = 1)
{
    Lines lines;
    for (int tick = 0; tick < ticks; ++tick)
        for (const auto& [what, where, player] : run.Step(ParseCommands(line, run.Type().verbs)))
            lines.push_back(std::string(what.name) +
                            (where ? " at " + std::to_string(where->x / kFinePerUnit) + "," +
                                         std::to_string(where->y / kFinePerUnit) + " to " +
                                         std::to_string(player)
                                   : ""));
    return lines;
}
}

BOOST_AUTO_TEST_SUITE(events)

BOOST_AUTO_TEST_CASE(one_tick_reports_all_that_happened_in_order)
{
    Run run = RunOn("yogi", {"EB..."});
    BOOST_TEST(EventsOf(run, "right") == Lines({"basket taken at 30,10 to 0", "game ended"}));
    BOOST_TEST(EventsOf(run, "right").empty());
}

BOOST_AUTO_TEST_CASE(each_rider_of_a_draw_has_a_crash)
{
    Run run = RunOn("tron", {"#####", "#1.2#", "#####"});
    BOOST_TEST(EventsOf(run, "") == Lines({"crashed at 50,30 to 0", "crashed at 50,30 to 1", "game ended"}));
}

BOOST_AUTO_TEST_CASE(a_command_reports_at_once)
{
    Run run = RunOn("echo", {"#@..X"});
    BOOST_TEST(EventsOf(run, "left right rewind") ==
               Lines({"blocked at 30,10 to 0", "rewound at 50,10 to 0"}));
    Run maze = RunOn("maze", {"o---o---o", "| S   G |", "o---o---o"});
    BOOST_TEST(maze.Apply(ParseCommands("drag 25 0", maze.Type().verbs).front()).front().what.name ==
               "touched");
}

BOOST_AUTO_TEST_CASE(a_replay_reports_the_same_events_as_its_game_did)
{
    for (const GameType* type : AllGames())
    {
        Run run = RunOf(type->id, DefaultChoice(*type));
        const auto bot = type->MakeBot(type->id == "tron" ? "easy" : "best");
        for (const Command& command : bot->Play(run.GetGame(), 0))  // a replay opens with these given
            run.Apply(command);
        Events live = run.Tick();
        while (!run.GetGame().IsOver() && run.GetGame().Ticks() < 1500)
            Append(live, run.Step(bot->Play(run.GetGame(), 0)));

        Events replayed;
        for (Timeline timeline(ReadReplay(ReplayText(run), AllGames())); !timeline.IsAtEnd();)
            Append(replayed, timeline.StepForward());
        BOOST_TEST((!live.empty() && live == replayed), type->id);
    }
}

BOOST_AUTO_TEST_CASE(a_verb_belongs_to_its_game)
{
    const auto parsed = [](std::string_view game, std::string_view line) {
        return ErrorOf([&] { ParseCommands(line, FindGame(game).verbs); });
    };
    BOOST_TEST(parsed("cure", "buy") == "buy needs the id of what to buy");
    BOOST_TEST(parsed("maze", "buy masks") == "this game has no command \"buy\"");
    BOOST_TEST(parsed("cure", "drag 1 2") == "this game has no command \"drag\"");
    BOOST_TEST(
        (ParseCommands("BUY masks", FindGame("cure").verbs) == std::vector<Command>{cure::kBuy("masks")}));
}

BOOST_AUTO_TEST_CASE(a_snapshot_shares_its_levels_and_cures_world)
{
    Run run = RunOf("cure", {});
    const Run snapshot(run);
    run.Tick();
    BOOST_TEST(&snapshot.GetGame().CurrentLevel() == &run.GetGame().CurrentLevel());
    BOOST_TEST(&snapshot.GetGame().As<cure::CureGame>().GetWorld() ==
               &run.GetGame().As<cure::CureGame>().GetWorld());
}

BOOST_AUTO_TEST_CASE(a_generated_level_is_not_added_to_an_earlier_snapshot)
{
    Run run = RunOf("labyrinth", DefaultChoice(FindGame("labyrinth")));
    const Run snapshot(run);
    PlayBest(run, 1500);
    BOOST_TEST(
        (run.GetGame().GetSetup().levels.size() > 1 && snapshot.GetGame().GetSetup().levels.size() == 1));
}

BOOST_AUTO_TEST_SUITE_END()
