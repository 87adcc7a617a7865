#include "games/yogi/park.h"

#include "games/core/support/text.h"

#include <utility>

namespace yogi
{
namespace
{
constexpr std::size_t kMostRangers = 2000;
constexpr std::size_t kMostLookouts = 30;
constexpr int kRaftsPace = 2;
constexpr int kRaftsRest = 4;

/// Which way a piece with one of the pair's symbols goes.
std::optional<Direction> WayOf(char symbol, std::string_view pair)
{
    if (symbol == pair[0])
        return Direction::Right;
    return symbol == pair[1] ? std::optional(Direction::Down) : std::nullopt;
}

void RequireFewRangers(const Grid<char>& board)
{
    std::vector<Cell> rangers = board.Cells();
    std::erase_if(rangers,
                  [&](Cell cell) { return !WayOf(board[cell], kWalkers) && !WayOf(board[cell], kRunners); });
    if (rangers.size() > kMostRangers)
        throw InputError(
            Message(Plural("the park has %s ranger, and the limit is %s; the first too many is at %s",
                           "the park has %s rangers, and the limit is %s; the first too many is at %s"),
                    rangers.size(), kMostRangers, PlaceText(rangers[kMostRangers])));
}

/// Visits the cells of the board that lie within one cell of a straight track.
template <class Visit>
void AroundTrack(Size size, Cell first, Cell last, Visit visit)
{
    for (int y = first.y - 1; y <= last.y + 1; ++y)
        for (int x = first.x - 1; x <= last.x + 1; ++x)
            if (size.Contains({x, y}))
                visit(Cell{x, y});
}
}

std::optional<std::size_t> LandscapeOf(const Level& level)
{
    const auto named = level.properties.find("landscape");
    if (named == level.properties.end())
        return 0;
    const auto index = static_cast<std::size_t>(
        std::ranges::find(kLandscapes, Lowercase(named->second), &Phrase::English) - kLandscapes.begin());
    return index < kLandscapes.size() ? std::optional(index) : std::nullopt;
}

bool IsWet(char symbol)
{
    return symbol == kWater || WayOf(symbol, kRafts);
}

bool EverReaches(const Shuttle& ranger, Cell cell)
{
    return cell.x >= ranger.first.x - 1 && cell.y >= ranger.first.y - 1 && cell.x <= ranger.Last().x + 1 &&
           cell.y <= ranger.Last().y + 1;
}

Park::Park(const Level& level)
    : m_board(level.board), m_entrance(level.Only('E', Message("entrance"))),
      m_nappers(m_board.Find(kNapper)), m_passers(GetSize(), {}), m_napperBeside(GetSize(), {}),
      m_raftOn(GetSize(), {}), m_trails(LookoutsGround())
{
    if (!LandscapeOf(level))
        throw level.ErrorIn("landscape",
                            Message("the landscape must be one of %s",
                                    Joined({kLandscapes.begin(), kLandscapes.end()}, ", ").English()));
    RequireFewRangers(m_board);
    for (const Cell cell : m_board.Cells())
    {
        if (const auto walks = WayOf(m_board[cell], kWalkers))
            AddRanger(cell, *walks, kWalkersPace);
        else if (const auto runs = WayOf(m_board[cell], kRunners))
            AddRanger(cell, *runs, kRunnersPace);
        else if (const auto floats = WayOf(m_board[cell], kRafts))
            AddRaft(level, cell, *floats);
        else if (m_board[cell] == kLookout || m_board[cell] == kTower || WayOf(m_board[cell], kScouts))
            AddPost(level, cell);
    }
    for (const Cell napper : m_nappers)
        AroundTrack(GetSize(), napper, napper, [&](Cell cell) { m_napperBeside[cell] = napper; });
}

void Park::AddRanger(Cell cell, Direction along, int pace)
{
    Shuttle ranger = ShuttleThrough(cell, along, [&](Cell next) { return IsOpen(next) && !IsBush(next); });
    ranger.pace = pace;
    AroundTrack(GetSize(), ranger.first, ranger.Last(), [&](Cell near) {
        if (!IsBush(near))
            m_passers[near].push_back(static_cast<std::uint16_t>(m_rangers.size()));
    });
    m_rangers.push_back(ranger);
}

void Park::AddRaft(const Level& level, Cell cell, Direction along)
{
    Shuttle raft = ShuttleThrough(cell, along,
                                  [&](Cell next) { return m_board.Contains(next) && IsWet(m_board[next]); });
    raft.pace = kRaftsPace;
    raft.rest = kRaftsRest;
    for (Cell water = raft.first; water != raft.Last() + along; water = water + along)
        if (std::exchange(m_raftOn[water], m_rafts.size()))
            throw level.ErrorAt(cell, Message("the raft at %s would run into another at %s", PlaceText(cell),
                                              PlaceText(water)));
    m_rafts.push_back(raft);
}

void Park::AddPost(const Level& level, Cell cell)
{
    if (m_posts.size() == kMostLookouts)
        throw level.ErrorAt(cell, Message("the limit is %s lookouts; the first too many is at %s",
                                          kMostLookouts, PlaceText(cell)));
    Post post{.cell = cell, .isTower = m_board[cell] == kTower};
    if (const auto along = WayOf(m_board[cell], kScouts))
    {
        post.beat = ShuttleThrough(cell, *along, [&](Cell next) { return IsOpen(next) && !IsCover(next); });
        post.views = {*along};
    }
    else  // his place decides where he looks first, so that neighbours do not turn as one
        for (const Direction side : kDirections)
            if (const Direction view = Turned(side, cell.x + cell.y);
                m_board.Contains(cell + view) && (post.isTower || !BlocksSight(cell + view)))
                post.views.push_back(view);
    if (post.views.empty())
        post.views = {Direction::Down};
    m_posts.push_back(post);
}

Grid<bool> Park::LookoutsGround() const
{
    Grid<bool> ground(GetSize(), false);
    for (const Cell cell : ground.Cells())
        ground[cell] = IsOpen(cell) && !IsCover(cell);
    return ground;
}

bool Park::IsOpen(Cell cell) const
{
    if (!m_board.Contains(cell))
        return false;
    const char symbol = m_board[cell];
    return symbol != 'T' && symbol != 'M' && symbol != kNapper && symbol != kTower && !IsWet(symbol);
}

const Shuttle* Park::RaftOn(Cell cell) const
{
    const std::optional<std::size_t> index = m_board.Contains(cell) ? m_raftOn[cell] : std::nullopt;
    return index ? &m_rafts[*index] : nullptr;
}

bool Park::Bears(Cell cell, std::int64_t time) const
{
    const Shuttle* raft = RaftOn(cell);
    return raft == nullptr ? IsOpen(cell) : raft->At(time) == cell;
}

Cell Park::Carried(Cell cell, std::int64_t nextTime) const
{
    const Shuttle* raft = RaftOn(cell);
    return raft == nullptr ? cell : raft->At(nextTime);
}

bool Park::IsAlwaysWatched(Cell cell) const
{
    return std::ranges::any_of(m_passers[cell], [&](std::size_t index) {
        return KingSteps(m_rangers[index].first, cell) <= 1 && KingSteps(m_rangers[index].Last(), cell) <= 1;
    });
}

std::optional<Cell> Park::WatcherOf(Cell cell, std::int64_t time) const
{
    for (const std::size_t index : m_passers[cell])
        if (const Cell ranger = m_rangers[index].At(time); KingSteps(ranger, cell) <= 1)
            return ranger;
    return NapAt(time) == Nap::Awake && !IsBush(cell) ? m_napperBeside[cell] : std::nullopt;
}
}
