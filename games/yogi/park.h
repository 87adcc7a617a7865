// A park: where one can walk, where the baskets are, and who is watching at any time.
#pragma once

#include "games/core/levels/level.h"
#include "games/core/support/message.h"
#include "games/yogi/movers.h"
#include "games/yogi/trails.h"

namespace yogi
{
inline constexpr char kBush = 'S';
inline constexpr char kNapper = 'N';
inline constexpr char kWater = 'W';
inline constexpr char kLookout = 'L';
inline constexpr char kTower = 'Y';
inline constexpr char kTwigs = 'X';
/// Of each pair, the first goes across and the second up and down.
inline constexpr std::string_view kWalkers = "HV";
inline constexpr std::string_view kRunners = "RD";
inline constexpr std::string_view kRafts = "FG";
inline constexpr std::string_view kScouts = "PQ";

/// The values of a level's `landscape`, which changes only the look. The first is the default.
inline constexpr std::array kLandscapes{Phrase("meadow"), Phrase("autumn"), Phrase("snow"), Phrase("canyon")};
/// None if the level names an unknown one.
std::optional<std::size_t> LandscapeOf(const Level& level);

bool IsWet(char symbol);
/// Whether the ranger's track ever brings him within one cell.
bool EverReaches(const Shuttle& ranger, Cell cell);

/// Where a lookout keeps watch.
struct Post
{
    Cell cell;
    std::vector<Direction> views;  ///< The ways that he looks in turn. The first is the one at the start.
    std::optional<Shuttle> beat;   ///< A scout walks this to and fro instead.
    bool isTower = false;
};

class Park
{
public:
    /// Throws InputError unless there is exactly one entrance, and the landscape is known.
    explicit Park(const Level& level);

    Size GetSize() const { return m_board.GetSize(); }
    /// Dry ground that Yogi can walk on.
    bool IsOpen(Cell cell) const;
    bool IsBush(Cell cell) const { return m_board.Holds(cell, kBush); }
    /// No lookout sees Yogi there, or follows him in.
    bool IsCover(Cell cell) const { return IsBush(cell) || cell == m_entrance; }
    bool HasTwigs(Cell cell) const { return m_board.Holds(cell, kTwigs); }
    bool BlocksSight(Cell cell) const { return m_board.Holds(cell, 'T') || m_board.Holds(cell, 'M'); }
    /// Open ground, or a raft where it lies at that time.
    bool Bears(Cell cell, std::int64_t time) const;
    /// Open ground, or water that a raft crosses.
    bool EverBears(Cell cell) const { return IsOpen(cell) || RaftOn(cell) != nullptr; }
    /// The raft whose track the cell is on, if any. No two share a cell.
    const Shuttle* RaftOn(Cell cell) const;
    /// Where someone who stands in the cell is at the next time: there still, or where the raft has gone.
    Cell Carried(Cell cell, std::int64_t nextTime) const;

    Cell Entrance() const { return m_entrance; }
    std::vector<Cell> Baskets() const { return m_board.Find('B'); }
    const std::vector<Shuttle>& Rangers() const { return m_rangers; }
    const std::vector<Cell>& Nappers() const { return m_nappers; }
    const std::vector<Shuttle>& Rafts() const { return m_rafts; }
    const std::vector<Post>& Posts() const { return m_posts; }
    const Trails& GetTrails() const { return m_trails; }

    /// Where the ranger or waking napper is who sees the cell at that time. Nobody sees into a bush.
    std::optional<Cell> WatcherOf(Cell cell, std::int64_t time) const;
    bool IsWatched(Cell cell, std::int64_t time) const { return WatcherOf(cell, time).has_value(); }
    /// Whether one ranger, on a very short track, never leaves the cell's side.
    bool IsAlwaysWatched(Cell cell) const;

private:
    void AddRanger(Cell cell, Direction along, int pace);
    void AddRaft(const Level& level, Cell cell, Direction along);
    void AddPost(const Level& level, Cell cell);
    Grid<bool> LookoutsGround() const;

    Grid<char> m_board;
    Cell m_entrance;
    std::vector<Shuttle> m_rangers;
    std::vector<Cell> m_nappers;
    std::vector<Shuttle> m_rafts;
    Grid<std::vector<std::uint16_t>> m_passers;  ///< For each cell, the rangers who ever reach it.
    Grid<std::optional<Cell>> m_napperBeside;
    Grid<std::optional<std::size_t>> m_raftOn;
    std::vector<Post> m_posts;
    Trails m_trails;
};
}
