// Editing the timeline, and the help that a player gets: causes, walks and hints.
#include "games/echo/echo_game.h"
#include "games/echo/hints.h"
#include "tests/support/support.h"

using namespace echo;

namespace
{
const EchoGame& EchoOf(const Run& run)
{
    return run.GetGame().As<EchoGame>();
}

Run After(std::string_view moves, const Lines& room)
{
    Run run = RunOn("echo", room);
    for (const Move move : ReadMoves(moves).value_or(Moves()))
        run.Apply(CommandFor(move));
    return run;
}

std::string LinesOf(const Run& run)
{
    return JsonText(run.GetGame().State()["lines"]);
}

Lines TwoDoors()
{
    return {"2.#####", "1@.A.BX"};
}
}

BOOST_AUTO_TEST_SUITE(script)

BOOST_AUTO_TEST_CASE(a_jump_keeps_the_later_moves_until_another_move_is_made)
{
    Run run = After("RRRD", {"@....", "....X"});
    Play(run, "goto 1");
    BOOST_TEST((EchoOf(run).Now().Player() == Cell{1, 0} && run.GetGame().Score() == 1));
    Play(run, "right");
    BOOST_TEST(LinesOf(run) == R"(["RRRD"])");
    Play(run, "down goto 5 right");
    BOOST_TEST(LinesOf(run) == R"(["RRDWWR"])");
}

BOOST_AUTO_TEST_CASE(a_wait_added_to_an_echo_mends_the_plan_and_the_rest_stays)
{
    Run run = After("LU/RR", TwoDoors());
    Play(run, "right right");
    BOOST_TEST(EchoOf(run).Now().Player().x == 5);
    Play(run, "addwait 0 0");
    BOOST_TEST(LinesOf(run) == R"(["WLU","RRRR"])");
    BOOST_TEST((EchoOf(run).GetScript().LostSteps(EchoOf(run).GetRoom())[1] ==
                std::vector{false, true, false, false}));
    Play(run, "drop 0 0 right");
    BOOST_TEST((run.GetGame().GetStatus() == Status::Won && run.GetGame().Score() == 7));
    BOOST_TEST(PlayBack(ReadReplay(ReplayText(run), AllGames())).GetGame().State() == run.GetGame().State());
}

BOOST_AUTO_TEST_CASE(one_echo_is_recorded_again_while_the_others_stay)
{
    Run run = After("R/D/WW", {"@....", "....X"});
    Play(run, "record 0");
    BOOST_TEST((EchoOf(run).Now().echoes.empty() && EchoOf(run).EchoesLeft() == 0));
    Play(run, "rewind");
    BOOST_TEST(LinesOf(run) == R"(["R","D","WW"])");
    Play(run, "goto 1 record 0 right right rewind");
    BOOST_TEST((LinesOf(run) == R"(["RRR","D","WW"])" && EchoOf(run).Now().echoes.size() == 2U &&
                EchoOf(run).Now().attempt.size() == 2U));
    Play(run, "drop 1 0");
    BOOST_TEST((LinesOf(run) == R"(["RRR","WW"])" && EchoOf(run).EchoesLeft() == 1));
}

BOOST_AUTO_TEST_CASE(redo_brings_back_what_was_undone_until_something_else_is_done)
{
    Run run = After("RR/D", {"@....", "....X"});
    Play(run, "addwait 0 1");
    const std::string edited = LinesOf(run);
    Play(run, "undo undo undo redo redo redo redo");
    BOOST_TEST(LinesOf(run) == edited);
    Play(run, "undo wait redo");
    BOOST_TEST(LinesOf(run) == R"(["RR","DW"])");
    BOOST_TEST(ErrorOf([&] { Play(run, "record 2"); }) == "record needs a number from 0 to 1 here, not 2");
}

/// Or an edit could beat a room's par, or solve it with fewer echoes.
BOOST_AUTO_TEST_CASE(whatever_is_edited_plain_play_could_have_reached)
{
    Random random(1);
    for (const Level& level : FindGame("echo").ShippedLevels())
    {
        Run run = RunOf("echo", {level});
        const EchoGame& game = EchoOf(run);
        for (int step = 0; step < 60 && !game.IsOver(); ++step)
        {
            const int line = random.Below(static_cast<int>(game.GetScript().Lines().size()));
            const int turn = random.Below(5);
            run.Apply(random.Percent(70)
                          ? CommandFor(static_cast<Move>(random.Below(6)))
                          : random.Pick(std::array{kGoTo(turn), kRecord(line), kAddWait(line, turn),
                                                   kDrop(line, turn), kUndo(), kRedo()}));
            Moment plain = game.GetRoom().First();
            for (const Moves& echo : game.Now().echoes)
            {
                for (const Move move : echo)
                    plain = game.GetRoom().After(plain, move).value();
                plain = game.GetRoom().After(plain, Move::Rewind).value();
            }
            for (const Move move : game.Now().attempt)
                plain = game.GetRoom().After(plain, move).value();
            BOOST_TEST_REQUIRE((plain.Player() == game.Now().Player() && plain.crates == game.Now().crates &&
                                plain.anvils == game.Now().anvils));
            BOOST_TEST_REQUIRE((game.GetScript().Played(game.GetRoom()).attempt == game.Now().attempt));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_blocked_step_has_its_true_cause_and_waiting_is_advised_only_where_it_helps)
{
    const auto cause = [](std::string_view moves, const Lines& room) {
        const Refusal refusal = EchoOf(After(moves, room)).GetRefusal().value();
        return std::pair(refusal.obstacle, refusal.waits.value_or(0));
    };
    BOOST_TEST((cause("R", {"@#X"}) == std::pair(Obstacle::Wall, 0)));
    BOOST_TEST((cause("R", {"@<X"}) == std::pair(Obstacle::Arrow, 0)));
    BOOST_TEST((cause("RRL", {"@~.X"}) == std::pair(Obstacle::Pit, 0)));
    BOOST_TEST((cause("R", {"@OX"}) == std::pair(Obstacle::StuckCrate, 0)));
    BOOST_TEST((cause("R", {"@I~X"}) == std::pair(Obstacle::StuckAnvil, 0)));
    BOOST_TEST((cause("L/R", {"1.@AX"}) == std::pair(Obstacle::ShutDoor, 0)));
    BOOST_TEST((cause("LL/R", {"1.@AX"}) == std::pair(Obstacle::ShutDoor, 2)));
    BOOST_TEST((cause("RR/R", {"@...X"}) == std::pair(Obstacle::Echo, 1)));
    BOOST_TEST((cause("/", {"@.X"}) == std::pair(Obstacle::NothingToRepeat, 0)));
}

BOOST_AUTO_TEST_CASE(a_walk_goes_round_cracks_and_crates_and_up_to_a_shut_door)
{
    const auto firstStep = [](const Lines& room, Cell target) {
        return FirstStepTo(EchoOf(RunOn("echo", room)), target);
    };
    BOOST_TEST((firstStep({"@~.X", "...#"}, {2, 0}) == Direction::Down));
    BOOST_TEST((firstStep({"@O.X", "...#"}, {2, 0}) == Direction::Down));
    BOOST_TEST((firstStep({"@O.X", "...#"}, {1, 0}) == Direction::Right));
    BOOST_TEST((firstStep({"1@AX"}, {3, 0}) == Direction::Right));
    BOOST_TEST((!firstStep({"@<.X"}, {2, 0}) && !firstStep({"@#X"}, {1, 0})));
}

BOOST_AUTO_TEST_CASE(every_room_has_a_hint_and_only_one_with_a_new_rule_has_a_headline)
{
    std::string withHeadline;
    for (int number = 1; const Level& level : FindGame("echo").ShippedLevels())
    {
        BOOST_TEST(!HintsFor(level).value().idea.empty(), level.name);
        withHeadline += HeadlineOf(level).empty() ? "" : std::to_string(number) + " ";
        ++number;
    }
    BOOST_TEST(withHeadline == "1 2 4 5 7 9 13 17 18 20 21 ");
    const Hints own = HintsFor(LevelOf("echo", {"1.@AX"})).value();
    BOOST_TEST((own.idea.empty() && own.lines.size() == 2U &&
                RouteOf(own.lines[0], {2, 0}) == std::vector<Cell>{{2, 0}, {1, 0}, {0, 0}}));
}

BOOST_AUTO_TEST_SUITE_END()
