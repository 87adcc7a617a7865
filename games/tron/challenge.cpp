#include "games/tron/challenge.h"

#include "games/core/board/path_search.h"
#include "games/core/support/text.h"
#include "games/tron/tron_game.h"

namespace tron
{
namespace
{
/// The map as that rider is shown it: itself as 1, the other as 2, and trails as walls.
std::string MapFor(const TronGame& game, std::size_t rider)
{
    Grid<char> map = game.Board();
    for (const Cell cell : map.Cells())
        map[cell] = map[cell] == '.' ? ' ' : '#';
    map[game.Riders()[rider].At()] = '1';
    map[game.Riders()[1 - rider].At()] = '2';
    const Size size = map.GetSize();
    return std::to_string(size.width) + " " + std::to_string(size.height) + "\n" + Join(Rows(map), "\n") +
           "\n";
}

class ChallengeRider : public Interpreter
{
public:
    explicit ChallengeRider(Channel& channel) : m_channel(channel) {}

    std::vector<Command> Play(const Game& game, int seat) override
    {
        const std::string line = Ask(m_channel, MapFor(game.As<TronGame>(), static_cast<std::size_t>(seat)));
        const int way = ParseNumber<int>(Trim(line)).value_or(0);
        if (way < 1 || way > 4)
            throw Forfeit(Message("it answered %s instead of 1, 2, 3 or 4", Quoted(Trim(line))));
        return {Steer{static_cast<Direction>(way - 1), seat}};
    }

private:
    Channel& m_channel;
};

/// The starts move to two other cells that mirror each other, as the arena's own most often do.
Level WithOtherStarts(Level level, std::uint64_t number)
{
    const Arena arena(level);
    const Size size = arena.board.GetSize();
    const Cell first = arena.starts[0];
    const Cell second = arena.starts[1];
    const auto opposite = [&](Cell cell) {
        const bool isAcross = first.y == second.y && 2 * first.y != size.height - 1;
        const bool isAbove = first.x == second.x && 2 * first.x != size.width - 1;
        return Cell{isAbove ? cell.x : size.width - 1 - cell.x, isAcross ? cell.y : size.height - 1 - cell.y};
    };
    const Grid<int> steps = DistancesOver(size, first, [&](Cell cell) { return arena.board[cell] == '.'; });

    std::vector<Cell> places = size.Cells();
    std::erase_if(places, [&](Cell cell) {
        const Cell other = opposite(cell);
        return steps[cell] == kUnreachable || steps[other] == kUnreachable || cell == first ||
               cell == second || size.IndexOf(cell) > size.IndexOf(other) ||
               Steps(cell, other) < size.LongerSide() / 4 + 1;
    });
    if (places.empty())
        return level;
    Random(0).Shuffle(places);
    const Cell place = places[number % places.size()];
    level.board = arena.board;
    level.board[place] = SymbolOf(0);
    level.board[opposite(place)] = SymbolOf(1);
    return level;
}
}

Protocol ChallengeProtocol()
{
    return {.speak = [](Channel& channel, std::span<const VerbSyntax>) -> std::unique_ptr<Interpreter> {
                return std::make_unique<ChallengeRider>(channel);
            },
            .isDuel = true,
            .mostMoves = kLargestSide* kLargestSide,  // every arena is full before that
            .tuning = {{kFreeTurns, 1}},
            .vary = WithOtherStarts};
}
}
