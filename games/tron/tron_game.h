// The rules of Tron: two light cycles, and the first to hit something loses.
#pragma once

#include "games/core/board/turn_queue.h"
#include "games/core/game.h"
#include "games/tron/arena.h"

namespace tron
{
inline constexpr EventType kCrashed{"crashed", Tone::Harm};

/// Who steers a rider, in the order of the options' values.
enum class Pilot
{
    Person,
    Easy,
    Normal,
    Champion
};

enum class Hit
{
    Wall,
    OwnTrail,
    OtherTrail,
    HeadOn
};

struct Rider
{
    std::vector<Cell> trail;  ///< From the start to where it is now.
    TurnQueue steering;
    Pilot pilot = Pilot::Person;
    std::optional<Hit> hit;

    Cell At() const { return trail.back(); }
};

class TronGame : public CloneableGame<TronGame>
{
public:
    explicit TronGame(Setup setup);

    /// '#' for a wall, '.' for floor, and '1' or '2' for a trail.
    const Grid<char>& Board() const { return m_board; }
    const std::array<Rider, 2>& Riders() const { return m_riders; }
    bool IsClassic() const { return m_isClassic; }

    /// 1 or 2; 0 for a draw, or while the game goes on.
    int Winner() const;

    /// What that rider would hit in the cell, the other's next move aside.
    std::optional<Hit> HitAt(Cell cell, std::size_t rider) const;

    bool IsHuman(int player) const override
    {
        return m_riders.at(static_cast<std::size_t>(player)).pilot == Pilot::Person;
    }

    /// The status and the score are rider one's: 1 for a win.
    std::int64_t Score() const override { return Winner() == 1 ? 1 : 0; }
    bool IsVictory() const override;
    std::optional<Result> Earned() const override;
    std::optional<Steer> SteerToward(Cell target) const override;

private:
    void OnSteer(Direction direction, int player) override;
    void OnTick() override;
    void Describe(Json& state) const override;
    int Players() const override { return 2; }
    ScoreTable DefaultTable() const override;

    Grid<char> m_board;
    std::array<Rider, 2> m_riders;
    bool m_isClassic;
    int m_staleMoves = 0;  ///< In a row, in which neither rider has entered a new cell.
    int m_mostStaleMoves;
};

/// Classic takes the inner walls away.
Level ArenaAsPlayed(Level level, const Options& options);

OptionType TronRules();
OptionType TronSpeeds();

/// `--difficulty` sets rider two's.
OptionType PilotOption(std::size_t rider);
Pilot PilotOf(const Options& options, std::size_t rider);

ScoreTable WinsTable();
}
