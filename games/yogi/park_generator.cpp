// New parks, each proved clearable before it is given out.
#include "games/core/board/path_search.h"
#include "games/yogi/yogi_type.h"

namespace yogi
{
namespace
{
constexpr Size kLargestInCampaign{26, 17};

/// A park that takes the solver longer than this would be no fun for a person either.
constexpr std::size_t kStatesPerCell = 30;

constexpr int kMostGeneratedLookouts = 3;

/// What a park is to be given.
struct Stock
{
    int baskets = 0;
    int rangers = 0;
    bool isVaried = false;  ///< It has a landscape and bushes, and some of its rangers run or nap.
    int lookouts = 0;       ///< Each takes the place of a ranger, and brings bushes.
};

int CountOf(const Level& level, std::string_view symbols)
{
    return static_cast<int>(std::ranges::count_if(level.board.Cells(), [&](Cell cell) {
        return symbols.find(level.board[cell]) != std::string_view::npos;
    }));
}

char PickRanger(const Stock& stock, Random& random)
{
    if (stock.isVaried && random.Percent(40))
        return random.Percent(50) ? kNapper : random.Pick(kRunners);
    return random.Percent(50) ? 'H' : 'V';
}

char PickLookout(Random& random)
{
    return random.Percent(70) ? kLookout : random.Pick(kScouts);
}

void PlantClumps(Grid<char>& board, Random& random)
{
    const std::vector<Cell> cells = board.Cells();
    for (int clumps = board.GetSize().Area() / 18; clumps > 0; --clumps)
    {
        const char symbol = random.Percent(70) ? 'T' : 'M';
        Cell cell = random.Pick(cells);
        for (int length = random.Between(1, 4); length > 0 && board.Contains(cell);
             --length, cell = cell + random.Pick(kDirections))
            board[cell] = symbol;
    }
}

/// Makes the scenery and the entrance, and returns the grass in random order.
std::vector<Cell> Landscape(Grid<char>& board, Size size, Random& random)
{
    std::vector<Cell> grass;
    while (std::ssize(grass) < size.Area() * 2 / 3)
    {
        board = Grid<char>(size, '.');
        PlantClumps(board, random);
        const Cell entrance{0, random.Below(size.height)};
        board[entrance] = 'E';
        const Grid<int> distances =
            DistancesOver(size, entrance, [&](Cell cell) { return board[cell] == '.'; });
        grass = board.Find('.');
        for (const Cell cell : grass)
            if (distances[cell] == kUnreachable)
                board[cell] = 'T';
        grass = board.Find('.');
    }
    random.Shuffle(grass);
    return grass;
}

bool IsGoodPark(const Level& level)
{
    const Park park(level);
    const auto isUseful = [](const Post& post) {
        return post.beat ? post.beat->length >= 3 : post.views.size() > 1;
    };
    return std::ranges::all_of(park.Rangers(), [](const Shuttle& ranger) { return ranger.length >= 3; }) &&
           std::ranges::all_of(park.Posts(), isUseful) && SolveUnseen(park, kStatesPerCell).verdict.IsOk();
}

int LookoutsAmong(int rangers, const Rules& rules)
{
    return rules.generatesLookouts ? std::min((rangers + 1) / 2, kMostGeneratedLookouts) : 0;
}

Level Generate(Seed seed, Size size, const Stock& stock)
{
    Random random(seed);
    for (;;)
    {
        Level level{.name = StoredText("Wild Park")};
        std::vector<Cell> grass = Landscape(level.board, size, random);
        for (int count = 0; count < stock.baskets; ++count, grass.pop_back())
            level.board[grass.back()] = 'B';

        if (stock.isVaried)
        {
            level.properties["landscape"] = random.Pick(kLandscapes).English();
            for (int count = 0; count < stock.rangers / 2; ++count, grass.pop_back())
                level.board[grass.back()] = kBush;
        }
        for (int count = 0; count < 2 * stock.lookouts; ++count, grass.pop_back())
            level.board[grass.back()] = kBush;
        // A ranger stays only if the park can still be cleared with him in it.
        int placed = 0;
        for (int tries = 4 * stock.rangers + 8; placed < stock.rangers && tries > 0 && !grass.empty();
             --tries, grass.pop_back())
        {
            // The lookouts come last, and get few tries, as each makes the search slower.
            const bool isLookout = placed >= stock.rangers - stock.lookouts;
            tries = isLookout ? std::min(tries, 2 * stock.lookouts + 1) : tries;
            level.board[grass.back()] = isLookout ? PickLookout(random) : PickRanger(stock, random);
            if (IsGoodPark(level))
                ++placed;
            else
                level.board[grass.back()] = '.';
        }
        if (placed > 0)
            return level;
    }
}
}

Level GeneratePark(const Recipe& recipe)
{
    const Size size = recipe.size;
    RequireSize(size, 5, 64);
    const int rangers = std::clamp(size.Area() / 45, 1, 40);
    return Generate(recipe.seed, size,
                    {.baskets = std::clamp(size.Area() / 28, 2, 30),
                     .rangers = rangers,
                     .lookouts = LookoutsAmong(rangers, RulesOf(recipe.rulesVersion))});
}

Level GenerateHarderPark(Seed seed, const Level& before, const Rules& rules)
{
    const Size old = before.board.GetSize();
    const Size size{std::clamp(old.width + 1, 12, kLargestInCampaign.width),
                    std::clamp(old.height + 1, 9, kLargestInCampaign.height)};
    const int rangers = std::min(CountOf(before, "HVRDNLPQY") + 1, size.Area() / 16);
    return Generate(seed, size,
                    {std::min(CountOf(before, "B") + 1, size.Area() / 18), rangers,
                     before.properties.contains("landscape"), LookoutsAmong(rangers, rules)});
}
}
