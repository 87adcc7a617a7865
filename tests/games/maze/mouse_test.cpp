#include "games/core/support/text.h"
#include "games/maze/mouse/mouse_game.h"
#include "games/maze/mouse/mouse_type.h"
#include "tests/support/support.h"

#include <deque>

BOOST_AUTO_TEST_SUITE(mouse)

namespace
{
/// A program that writes its lines whatever it is told, and then ends.
class ScriptedChannel : public Channel
{
public:
    explicit ScriptedChannel(const Lines& lines) : m_lines(lines.begin(), lines.end()) {}

    void Send(std::string_view lines) override { replies += ReplaceAll(lines, "\n", " "); }
    std::string Receive() override
    {
        if (m_lines.empty())
            throw ProgramDone(Message());
        std::string line = m_lines.front();
        m_lines.pop_front();
        return line;
    }
    bool HasLine() const override { return !m_lines.empty(); }
    void Close() override {}
    void Remark(const Message& /*remark*/) override { ++remarks; }

    std::string replies;
    int remarks = 0;

private:
    std::deque<std::string> m_lines;
};

Run MouseRun(const LevelChoice& level, Seed seed = 1)
{
    return {maze::MouseType(), MakeSetup(maze::MouseType(), {level}, seed)};
}

/// In a maze of 3 by 3 cells with no inner walls.
struct MouseTrial
{
    explicit MouseTrial(const Lines& lines)
        : channel(lines), interpreter(maze::MouseType().protocol.speak(channel, {})),
          run(MouseRun(LevelOf("maze", {"o---o---o---o", "|           |", "o   o   o   o", "|           |",
                                        "o   o   o   o", "|           |", "o---o---o---o"})))
    {
        PlayOut(run, *interpreter, kMostTicks);
    }

    const SketchedCell& Drawn(Cell cell) const { return (*interpreter->GetSketch())[cell]; }

    ScriptedChannel channel;
    std::unique_ptr<Interpreter> interpreter;
    Run run;
};
}

BOOST_AUTO_TEST_CASE(crashes_resets_and_diagonals_count_as_in_mms)
{
    const MouseTrial trial({"getStat best-run-turns", "wallLeft", "setColor 0 0 G", "hello", "moveForward 3",
                            "getStat total-distance", "ackReset", "moveForwardHalf", "turnRight45",
                            "moveForwardHalf", "getStat best-run-effective-distance", "getStat score"});
    BOOST_TEST(trial.channel.replies == "-1 true crash 6 ack ack ack ack 17 20.2 ");
    BOOST_TEST(trial.run.GetGame().GetStatus() == Status::Won);
    BOOST_TEST(trial.run.GetGame().Ticks() == 5);  // questions and marks take none
    BOOST_TEST(
        Verified(ReadReplay(ReplayText(trial.run), WithGamesForPrograms(AllGames()))).GetGame().Score() ==
        2020);
}

BOOST_AUTO_TEST_CASE(walls_are_asked_about_in_half_steps)
{
    const MouseTrial trial({"wallFront 4", "wallFront 5", "wallFront -3", "wallFrontRight", "wallRight +2",
                            "wallBack x", "mazeWidth\r", "  wasReset  ", "moveForward 1.0",
                            "moveForward 2147483647", "getStat total-distance"});
    BOOST_TEST(trial.channel.replies == "false true false true false true 3 false crash crash 4.29497e+09 ");
}

BOOST_AUTO_TEST_CASE(an_invalid_line_gets_no_reply_and_changes_nothing)
{
    const Lines lines{"",
                      "moveforward",
                      "turnLeft 2",
                      "moveForward\t1",
                      "mazeWidth 1",
                      "wallFront 1 1",
                      "getStat",
                      "getStat x",
                      "setText 0 0",
                      "setColor 0 0 x",
                      " setColor 0 0 r",
                      "setWall 0 0 ne",
                      "setText 0  0 a"};
    const MouseTrial trial(lines);
    BOOST_TEST(trial.channel.replies == "");
    BOOST_TEST(trial.channel.remarks == std::ssize(lines));
    BOOST_TEST(!trial.Drawn({0, 2}).color);
    BOOST_TEST(trial.run.GetGame().State()["score"] == 2000);
}

BOOST_AUTO_TEST_CASE(marks_are_kept_by_cell)
{
    const MouseTrial trial({"setColor 1 1 r", "clearAllColor", "setColor 0 0 k", "setColor 9 -9 r",
                            "setWall 0 0 n", "setWall 0 0 e", "clearWall 1 0 w", "setText 2 2 é b 456789012",
                            "setText 0 0 x", "clearText 0 0"});
    BOOST_TEST(trial.channel.remarks == 0);
    BOOST_TEST((trial.Drawn({0, 2}).color && !trial.Drawn({1, 1}).color));
    BOOST_TEST((trial.Drawn({0, 2}).walls == std::array{true, false, false, false}));
    BOOST_TEST((trial.Drawn({0, 1}).walls == std::array{false, false, true, false}));
    BOOST_TEST(std::string(trial.Drawn({2, 0}).text.data()) == "? b 456789");
    BOOST_TEST(std::string(trial.Drawn({0, 2}).text.data()) == "");
}

BOOST_AUTO_TEST_CASE(the_thousandth_question_in_a_row_ends_the_trial)
{
    for (const std::size_t questions : {999U, 1000U})
    {
        Lines lines(questions, "wasReset");
        lines.emplace_back("turnLeft");
        BOOST_TEST(MouseTrial(lines).run.GetGame().Ticks() == (questions == 999 ? 1 : 0));
    }
}

BOOST_AUTO_TEST_CASE(the_built_in_mouse_races_a_shortest_way_of_each_generated_maze)
{
    for (Seed seed = 1; seed <= 20; ++seed)
    {
        const Run run = PlayedOut("best", MouseRun(GeneratedLevel{{8, 8}}, seed));
        const maze::Maze& layout = run.GetGame().As<maze::MouseGame>().GetMaze();
        BOOST_TEST(layout.HasWall(layout.Start(), Direction::Right));
        BOOST_TEST(layout.StepsToGoal().Find(-1).empty());
        BOOST_TEST(run.GetGame().State()["stats"]["current-run-distance"] ==
                   2 * layout.StepsToGoal()[layout.Start()]);
    }
}

BOOST_AUTO_TEST_SUITE_END()
