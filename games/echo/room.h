// An Echo room, and one moment in it. docs/formats.md lists the symbols.
#pragma once

#include "games/core/levels/editing.h"

namespace echo
{
enum class Move : std::uint8_t
{
    Up,
    Right,
    Down,
    Left,
    Wait,
    Rewind
};

using Moves = std::vector<Move>;

/// "RRW/UL": the first letters of the moves, and a slash for a rewind. Reading gives none for any other text.
std::string MovesText(const Moves& moves);
std::optional<Moves> ReadMoves(std::string_view text);

inline constexpr std::string_view kPlates = "123";
inline constexpr std::string_view kDoors = "ABC";

/// It is pushed like a crate, but a rewind leaves it where it is.
inline constexpr char kAnvil = 'I';
/// One-way floor, in the order of Direction. Nothing enters or leaves it against the arrow.
inline constexpr std::string_view kArrows = "^>V<";

struct Body
{
    Cell cell;
    Direction facing = Direction::Down;
};

/// Everything that can change, and all that undo has to restore.
struct Moment
{
    std::vector<Moves> echoes;  ///< What each echo repeats, oldest first.
    Moves attempt;              ///< What the player has done since the last rewind.
    std::vector<Body> bodies;   ///< The echoes, and last the player.
    std::vector<Cell> crates;
    std::vector<Cell> anvils;
    std::vector<Cell> pits;    ///< Cracked floor that has given way.
    std::vector<Cell> filled;  ///< Pits that a crate has made whole.

    Cell Player() const { return bodies.back().cell; }

    /// The steps and waits of all attempts.
    int MoveCount() const;
};

/// Why a move is not possible.
enum class Obstacle : std::uint8_t
{
    Wall,
    Arrow,
    ShutDoor,
    Pit,
    Echo,
    StuckCrate,
    StuckAnvil,
    NoTurnsLeft,
    NoEchoesLeft,
    NothingToRepeat
};

class Room
{
public:
    /// Throws InputError if the start, the exit or a number is missing or wrong.
    explicit Room(const Level& level);

    const Grid<char>& Board() const { return m_board; }
    Cell Start() const { return m_start; }
    Cell Exit() const { return m_exit; }
    int MostEchoes() const { return m_mostEchoes; }
    int MostTurns() const { return m_mostTurns; }

    Moment First() const;
    bool IsWon(const Moment& moment) const { return moment.Player() == m_exit; }

    /// None if the move is not possible; nothing happens then, and no turn passes.
    std::optional<Moment> After(const Moment& moment, Move move) const;

    /// For a move that is not possible.
    Obstacle ObstacleTo(const Moment& moment, Move move) const;

    /// A door is open while something stands on every plate of its letter.
    bool IsOpen(const Moment& moment, std::size_t door) const;
    /// Where each echo will be after the next turn, which no move of the player's can change.
    std::vector<Cell> NextPlaces(const Moment& moment) const;
    /// Whether no arrow forbids that step.
    bool MayGo(Cell from, Direction direction) const;
    static bool IsOccupied(const Moment& moment, Cell cell);

private:
    using Doors = std::array<bool, 3>;

    Doors DoorsIn(const Moment& moment) const
    {
        return {IsOpen(moment, 0), IsOpen(moment, 1), IsOpen(moment, 2)};
    }
    Moment AfterEchoes(Moment moment, const Doors& open) const;
    bool Step(Moment& moment, std::size_t body, Direction direction, const Doors& open) const;
    bool Push(Moment& moment, Cell cell, Direction direction, const Doors& open) const;
    bool IsFree(const Moment& moment, Cell cell, const Doors& open) const;
    Moment Rewound(const Moment& moment) const;

    Grid<char> m_board;
    Cell m_start;
    Cell m_exit;
    int m_mostEchoes;
    int m_mostTurns;
    std::array<std::vector<Cell>, 3> m_plates;
    std::vector<Cell> m_crates;
    std::vector<Cell> m_anvils;
};

NumberProperty EchoesProperty();
NumberProperty TurnsProperty();

/// The level's `par`, if it has one. Throws InputError if that is no number.
std::optional<int> ParOf(const Level& level);
}
