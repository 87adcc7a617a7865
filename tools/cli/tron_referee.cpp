#include "tools/cli/tron_referee.h"

#include "games/core/choice.h"
#include "games/core/support/text.h"
#include "games/tron/tron_bot.h"
#include "games/tron/tron_type.h"
#include "tools/cli/bot_process.h"
#include "tools/cli/stop_signal.h"

namespace tron
{
namespace
{
/// Added to the first move, for an interpreter to start.
constexpr Milliseconds kStartingTime{5000};
/// Added to every move, so that a bot that uses all its time does not lose to the pipes' delay.
constexpr Milliseconds kGrace{50};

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

/// An entrant for the length of one game.
class Seat
{
public:
    Seat(const Entrant& entrant, std::size_t rider) : m_entrant(entrant), m_rider(rider) {}

    /// Throws Forfeit.
    Direction Move(const TronGame& game, Milliseconds limit)
    {
        if (const auto* strength = std::get_if<Pilot>(&m_entrant.brain))
            return m_ours.Choose(game, m_rider, *strength);

        if (!m_process)
        {
            m_process.emplace(std::get<std::string>(m_entrant.brain));
            limit += kStartingTime;
        }
        const std::string line = m_process->Ask(MapFor(game, m_rider), limit + kGrace);
        const int way = ParseNumber<int>(Trim(line)).value_or(0);
        if (way < 1 || way > 4)
            throw Forfeit("answered " + Quoted(Trim(line)) + " instead of 1, 2, 3 or 4");
        return static_cast<Direction>(way - 1);
    }

private:
    const Entrant& m_entrant;
    std::size_t m_rider;
    TronBot m_ours;
    std::optional<BotProcess> m_process;
};
}

std::optional<std::size_t> Duel::Winner() const
{
    if (forfeits[0] && forfeits[1])
        return std::nullopt;
    if (forfeits[0] || forfeits[1])
        return forfeits[0] ? 1 : 0;
    return run.As<TronGame>().GetRound().Winner();
}

Duel Referee(const std::array<const Entrant*, 2>& riders, const Level& arena, Seed seed, Milliseconds perMove)
{
    Duel duel{Run(TronType(), MakeSetup(TronType(), {.level = arena, .tuning = {{kFreeTurns, 1}}}, seed))};
    const auto& game = duel.run.As<TronGame>();
    std::array seats{Seat(*riders[0], 0), Seat(*riders[1], 1)};
    while (!game.IsOver())
    {
        ThrowIfStopped();
        std::vector<Command> moves;
        for (std::size_t rider = 0; rider < seats.size(); ++rider)
        {
            try
            {
                if (const Direction way = seats[rider].Move(game, perMove);
                    way != game.Riders()[rider].steering.Heading())
                    moves.emplace_back(Steer{way, static_cast<int>(rider)});
            }
            catch (const Forfeit& forfeit)
            {
                duel.forfeits[rider] = forfeit.what();
            }
        }
        if (duel.forfeits[0] || duel.forfeits[1])
            break;
        duel.run.Step(moves);
    }
    return duel;
}
}
