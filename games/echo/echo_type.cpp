#include "games/echo/echo_type.h"

#include "games/echo/echo_game.h"
#include "games/echo/room_solver.h"

namespace echo
{
namespace
{
/// Plays the best known solution, at a pace that a person can follow.
class EchoBot : public BotFor<EchoGame>
{
    static constexpr int kTicksPerMove = 16;

    std::vector<Command> Decide(const EchoGame& game) override
    {
        if (game.Ticks() == 0)
            m_moves = BestKnownSolution(game.CurrentLevel()).moves;
        const auto next = static_cast<std::size_t>(game.Ticks() / kTicksPerMove);
        if (game.Ticks() % kTicksPerMove != kTicksPerMove - 1 || next >= m_moves.size())
            return {};
        return {CommandFor(m_moves[next])};
    }

    Moves m_moves;
};
}

const GameType& EchoType()
{
    static const GameType type{
        .id = "echo",
        .title = Phrase("Echo"),
        .summary = Phrase("A time-loop puzzle: team up with your past selves."),
        .history = EchoHistory(),
        .syntax = {.symbols = ".#@XO~123ABCI^>V<",
                   .properties = {"echoes", "turns", "par", "solution"},
                   .addedSymbols = "I^>V<"},
        .check = CheckRoom,
        .generate = GenerateRoom,
        .sizes = {{11, 7}},
        .editing = Editing{.tools = {{'.', Phrase("Floor")},
                                     {'#', Phrase("Wall")},
                                     {'@', Phrase("Start"), Tool::Kind::Single},
                                     {'X', Phrase("Exit"), Tool::Kind::Single},
                                     {'O', Phrase("Crate")},
                                     {'~', Phrase("Cracked floor")},
                                     {'1', Phrase("Plate A")},
                                     {'A', Phrase("Door A")},
                                     {'2', Phrase("Plate B")},
                                     {'B', Phrase("Door B")},
                                     {'3', Phrase("Plate C")},
                                     {'C', Phrase("Door C")},
                                     {kAnvil, Phrase("Anvil")},
                                     {'^', Phrase("Arrow up")},
                                     {'>', Phrase("Arrow right")},
                                     {'V', Phrase("Arrow down")},
                                     {'<', Phrase("Arrow left")}},
                           .border = '#',
                           .numbers = {EchoesProperty(), TurnsProperty()},
                           .outdatedByEdits = {"par"}},
        .options = {RandomRooms()},
        .verbs = {kWait.Syntax(), kRewind.Syntax(), kUndo.Syntax(), kRestart.Syntax(), kRedo.Syntax(),
                  kGoTo.Syntax(), kRecord.Syntax(), kAddWait.Syntax(), kDrop.Syntax()},
        .start = StartGame<EchoGame>,
        .bots = {{"best", MakeBot<EchoBot>}},
        .scores = {.columns = {PointsColumn("moves", Phrase("Moves")), SecondsColumn()},
                   .headline = MovesText,
                   .howToEnter = Phrase("Reach the exit of this room. Fewest moves rank first.")},
        .tables = TablesOfShippedLevels,
        // Nobody keeps up twelve turns a second through a puzzle.
        .leastHumanTime = [](const Level&,
                             const ScoreValues& values) { return Milliseconds(85 * values.score); },
        .stars = EchoStars(),
    };
    return type;
}
}
