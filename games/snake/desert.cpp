#include "games/snake/desert.h"

#include "games/core/board/path_search.h"
#include "games/core/board/turn_queue.h"

namespace snake
{
namespace
{
/// From the centre, at least.
constexpr int kNestsDistance = 4;

Size BlocksOf(Size cells)
{
    return {(cells.width + 1) / 2, (cells.height + 1) / 2};
}

/// The cell of a block from which a clockwise walk around it heads in that direction.
Cell CornerHeading(Cell block, Direction heading)
{
    constexpr std::array<Cell, 4> corners{{{0, 1}, {0, 0}, {1, 0}, {1, 1}}};
    const Cell corner = corners[static_cast<std::size_t>(heading)];
    return {2 * block.x + corner.x, 2 * block.y + corner.y};
}

/// Whether the block's open neighbours stay joined around it, in which case a rock there cuts nothing off.
bool CanBlock(const Grid<bool>& open, Cell block)
{
    int neighbours = 0;
    int joins = 0;
    for (const Direction side : kDirections)
    {
        const Direction next = Turned(side, 1);
        neighbours += open.Holds(block + side, true) ? 1 : 0;
        joins += open.Holds(block + side, true) && open.Holds(block + next, true) &&
                         open.Holds(block + side + next, true)
                     ? 1
                     : 0;
    }
    return neighbours - joins <= 1;
}
}

Cell CentreOf(const Grid<char>& board)
{
    return {board.GetSize().width / 2, board.GetSize().height / 2};
}

std::vector<Direction> StartingHeadings(const Grid<char>& board, Cell head)
{
    std::vector<Direction> headings;
    for (int room = 3; room > 0 && headings.empty(); --room)
        for (const Direction direction : kDirections)
            if (board[head] == kSand && board.Holds(head + Opposite(direction), kSand) &&
                RunLength(board, head, direction, kSand) >= room)
                headings.push_back(direction);
    return headings;
}

Direction RoomiestHeading(const Grid<char>& board, Cell head)
{
    return std::ranges::max(StartingHeadings(board, head), {},
                            [&](Direction way) { return RunLength(board, head, way, kSand); });
}

std::optional<Cell> NestIn(const Terrain& terrain)
{
    if (terrain.Nest())
        return terrain.Nest();
    const Grid<char>& board = terrain.Board();
    std::vector<Cell> places = FoodCells(terrain);
    std::erase_if(places, [&](Cell cell) { return Steps(cell, CentreOf(board)) < kNestsDistance; });
    std::ranges::stable_sort(places, {}, [](Cell cell) { return Steps(cell, {1, 1}); });
    const auto nest =
        std::ranges::find_if(places, [&](Cell cell) { return !StartingHeadings(board, cell).empty(); });
    return nest == places.end() ? std::nullopt : std::optional(*nest);
}

std::vector<Cell> FoodCells(const Terrain& terrain)
{
    const Grid<int> distances = terrain.StepsFrom(CentreOf(terrain.Board()));
    Grid<bool> open(terrain.GetSize(), false);
    for (const Cell cell : open.Cells())
        open[cell] = distances[cell] != kUnreachable;

    // Closing the tip of a dead end makes its neighbour the tip.
    for (std::vector<Cell> doubtful = open.Find(true); !doubtful.empty();)
    {
        const Cell cell = doubtful.back();
        doubtful.pop_back();
        const auto leadsOn = [&](Direction direction) {
            return open.Holds(terrain.Next(cell, direction), true);
        };
        if (!open[cell] || std::ranges::count_if(kDirections, leadsOn) > 1)
            continue;
        open[cell] = false;
        for (const Direction direction : kDirections)
            if (leadsOn(direction))
                doubtful.push_back(terrain.Next(cell, direction));
    }
    std::vector<Cell> cells = open.Find(true);
    std::erase_if(cells,
                  [&](Cell cell) { return terrain.OtherMouth(cell) || terrain.IsOnScorpionsTrack(cell); });
    return cells;
}

std::vector<Cell> ClosedTour(const Grid<char>& board)
{
    // Each block starts as a loop of its own. Each edge of a spanning tree of the blocks splices two loops
    // into one.
    Grid<bool> open(BlocksOf(board.GetSize()), false);
    Grid<Direction> headings(board.GetSize(), Direction::Up);
    for (const Cell block : open.Cells())
    {
        open[block] = std::ranges::all_of(kDirections, [&](Direction heading) {
            return board.Holds(CornerHeading(block, heading), kSand);
        });
        if (open[block])
            for (const Direction heading : kDirections)
                headings[CornerHeading(block, heading)] = heading;
    }
    const Cell centre = CentreOf(board);
    const Cell root{centre.x / 2, centre.y / 2};
    if (!open[root])
        return {};
    Random random(0);
    GrowTree(open, root, random, [&](Cell block, Direction way) {
        headings[CornerHeading(block, Turned(way, 1))] = way;
        headings[CornerHeading(block + way, Turned(way, 3))] = Opposite(way);
    });

    std::vector<Cell> tour{centre};
    while (tour.back() + headings[tour.back()] != centre)
        tour.push_back(tour.back() + headings[tour.back()]);
    return tour.size() == board.Find(kSand).size() ? tour : std::vector<Cell>();
}

Verdict CheckDesert(const Level& level)
{
    const Terrain terrain(level);
    const Cell centre = CentreOf(level.board);
    if (StartingHeadings(terrain.Board(), centre).empty())
        return Verdict::Unplayable(
            Message("the snake starts at the centre, %s, and needs three cells of sand in a line there",
                    PlaceText(centre)),
            centre);
    if (terrain.IsOnScorpionsTrack(centre) || std::ranges::any_of(kDirections, [&](Direction way) {
            return terrain.IsOnScorpionsTrack(centre + way);
        }))
        return Verdict::Unplayable(Message("a scorpion comes too close to the start, %s", PlaceText(centre)),
                                   centre);
    if (const auto nest = terrain.Nest();
        nest && (Steps(*nest, centre) < kNestsDistance || StartingHeadings(terrain.Board(), *nest).empty()))
        return Verdict::Unplayable(
            Message("the nest at %s must be four steps from the centre, with sand before and behind it",
                    PlaceText(*nest)),
            nest);
    if (FoodCells(terrain).empty())
        return Verdict::Unplayable(Message("all the sand is dead ends, so there is no place for food"),
                                   centre);
    return {};
}

Level GenerateDesert(Seed seed, Size size)
{
    RequireSize(size, 4);
    Random random(seed);
    Grid<bool> open({size.width / 2, size.height / 2}, true);
    const Cell centre{size.width / 4, size.height / 4};
    const std::vector<Cell> blocks = open.Cells();
    for (int tries = open.GetSize().Area() / 6; tries > 0; --tries)
        if (const Cell block = random.Pick(blocks); KingSteps(block, centre) > 1 && CanBlock(open, block))
            open[block] = false;

    Level level{.name = std::string(kWildName), .board = Grid<char>(size, kRock)};
    for (const Cell cell : size.Cells())
        if (open.Holds({cell.x / 2, cell.y / 2}, true))
            level.board[cell] = kSand;
    return level;
}

Level GenerateLivelyDesert(Seed seed, Size size)
{
    Level level = GenerateDesert(seed, size);
    Random random(seed, 2);
    if (random.Percent(40))
        level.properties["edges"] = kEdges[1].English();
    std::vector<Cell> places = level.board.Find(kSand);
    random.Shuffle(places);
    // Each stands on clear sand, off the lines through the start.
    const auto place = [&](char symbol) {
        const Cell centre = CentreOf(level.board);
        const auto cell = std::ranges::find_if(places, [&](Cell each) {
            return std::abs(each.x - centre.x) > 1 && std::abs(each.y - centre.y) > 1 &&
                   level.board[each] == kSand && std::ranges::all_of(kDirections, [&](Direction way) {
                       return level.board.Holds(each + way, kSand);
                   });
        });
        if (cell != places.end())
            level.board[*cell] = symbol;
    };
    place(kTunnels[0]);
    place(kTunnels[0]);
    for (int scorpions = random.Below(3); scorpions > 0; --scorpions)
        place(random.Pick(kScorpions));
    return level;
}
}
