// An arena as it is played: without inner walls under the classic rules, and fair for three or four riders.
#include "games/core/board/path_search.h"
#include "games/core/board/turn_queue.h"
#include "games/tron/arena.h"
#include "games/tron/tron_options.h"

namespace tron
{
namespace
{
using Starts = std::vector<Cell>;

/// The free cells that a start needs ahead of it, where the arena is large enough.
constexpr int kRunUp = 5;
/// The places that are tried along each side of a quarter.
constexpr int kTries = 6;

Cell Across(Cell cell, Size size)
{
    return {size.width - 1 - cell.x, cell.y};
}

Cell UpsideDown(Cell cell, Size size)
{
    return {cell.x, size.height - 1 - cell.y};
}

Grid<char> Mirrored(Grid<char> board)
{
    const Size size = board.GetSize();
    for (const Cell cell : board.Cells())
        board[cell] =
            board[{std::min(cell.x, Across(cell, size).x), std::min(cell.y, UpsideDown(cell, size).y)}];
    return board;
}

/// A few places in the top left quarter, those nearest the middle of it first.
std::vector<Cell> QuarterPlaces(Size size)
{
    std::vector<Cell> places;
    for (int y = 1; y < size.height / 2; y += std::max(1, size.height / 2 / kTries))
        for (int x = 1; x < size.width / 2; x += std::max(1, size.width / 2 / kTries))
            places.push_back({x, y});
    std::ranges::stable_sort(places, {}, [&](Cell place) {
        return Steps(place, {size.width / 5, size.height / 4});
    });
    return places;
}

/// Each start is on floor with a run-up, and all can reach each other.
bool IsRideable(const Grid<char>& board, const Starts& starts)
{
    const int runUp = std::min(kRunUp, std::min(board.GetSize().width, board.GetSize().height) / 4);
    const auto hasRunUp = [&](Cell start) {
        return board[start] == '.' && std::ranges::any_of(kDirections, [&](Direction way) {
                   return RunLength(board, start, way, '.') >= runUp;
               });
    };
    if (!std::ranges::all_of(starts, hasRunUp))
        return false;
    const Grid<int> steps =
        DistancesOver(board.GetSize(), starts.front(), [&](Cell cell) { return board[cell] == '.'; });
    return std::ranges::none_of(starts, [&](Cell start) { return steps[start] == kUnreachable; });
}

/// The mirror images of one place, so that no rider's view differs from another's.
std::optional<Starts> FourStarts(const Grid<char>& board)
{
    const Size size = board.GetSize();
    for (const Cell place : QuarterPlaces(size))
    {
        const Starts starts{place, Across(UpsideDown(place, size), size), Across(place, size),
                            UpsideDown(place, size)};
        if (IsRideable(board, starts))
            return starts;
    }
    return std::nullopt;
}

/// No grid looks the same from three places. So two are mirror images, and the third is on the line between
/// them, where the territories come out most alike.
std::optional<Starts> ThreeStarts(const Grid<char>& board)
{
    const Size size = board.GetSize();
    const int enough = size.Area() / 100;
    std::optional<Starts> best;
    int leastGap = size.Area();
    for (const Cell place : QuarterPlaces(size))
        for (int y = size.height - 2; y > size.height / 2 && leastGap > enough;
             y -= std::max(1, size.height / 2 / kTries))
        {
            const Starts starts{place, Across(place, size), {size.width / 2, y}};
            if (!IsRideable(board, starts))
                continue;
            const std::vector<int> shares = Territories(board, starts);
            if (const int gap = std::ranges::max(shares) - std::ranges::min(shares); gap < leastGap)
            {
                leastGap = gap;
                best = starts;
            }
        }
    return best;
}

Grid<char> WithoutInnerWalls(Grid<char> board)
{
    for (const Cell wall : board.Find('#'))
        if (!board.GetSize().IsOnEdge(wall))
            board[wall] = '.';
    return board;
}

Grid<char> Reseated(const Grid<char>& floor, std::size_t riders)
{
    for (Grid<char> board : {Mirrored(floor), Mirrored(WithoutInnerWalls(floor))})
        if (const std::optional<Starts> starts = riders == 3 ? ThreeStarts(board) : FourStarts(board))
        {
            for (std::size_t rider = 0; rider < riders; ++rider)
                board[starts->at(rider)] = SymbolOf(rider);
            return board;
        }
    throw InputError(Message("the arena is too small for %s riders", riders));
}
}

Level ArenaAsPlayed(Level level, const Options& options)
{
    if (Grid<char> empty = WithoutInnerWalls(level.board); IsClassicIn(options) && empty != level.board)
    {
        level.name = StoredText("Empty %s × %s", empty.GetSize().width, empty.GetSize().height);
        level.board = std::move(empty);
    }
    const std::size_t riders = RiderCount(options);
    if (riders == 2)
    {
        for (const Cell cell : level.board.Cells())
            if (level.board[cell] == SymbolOf(2) || level.board[cell] == SymbolOf(3))
                level.board[cell] = '.';
    }
    else if (const Arena arena(level); arena.starts.size() != riders)
        level.board = Reseated(arena.board, riders);
    return level;
}

std::vector<int> Territories(const Grid<char>& board, const Starts& starts)
{
    const auto isFloor = [&](Cell from, Direction way) { return board[from + way] != '#'; };
    std::vector<Grid<int>> steps;
    steps.reserve(starts.size());
    for (const Cell start : starts)
        steps.push_back(Distances(board.GetSize(), {start}, isFloor));
    const Grid<int> nearest = Distances(board.GetSize(), starts, isFloor);
    std::vector<int> shares(starts.size());
    for (const Cell cell : board.Cells())
    {
        const auto isNearest = [&](const Grid<int>& own) { return own[cell] == nearest[cell]; };
        if (nearest[cell] != kUnreachable && std::ranges::count_if(steps, isNearest) == 1)
            ++shares[static_cast<std::size_t>(std::ranges::find_if(steps, isNearest) - steps.begin())];
    }
    return shares;
}
}
