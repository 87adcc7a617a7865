#include "tools/cli/tron_referee.h"

#include "games/core/choice.h"
#include "games/core/support/text.h"
#include "games/tron/tron_bot.h"
#include "games/tron/tron_type.h"
#include "tools/cli/bot_process.h"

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

/// Somebody's program, which is started when its first move is due.
class ProgramRider : public RiderBot
{
public:
    ProgramRider(std::string command, Milliseconds perMove)
        : m_command(std::move(command)), m_limit(perMove + kGrace)
    {
    }

private:
    Direction Choose(const TronGame& game, std::size_t rider) override
    {
        const Milliseconds limit = m_process ? m_limit : m_limit + kStartingTime;
        if (!m_process)
            m_process.emplace(m_command);
        const std::string line = m_process->Ask(MapFor(game, rider), limit);
        const int way = ParseNumber<int>(Trim(line)).value_or(0);
        if (way < 1 || way > 4)
            throw Forfeit("answered " + Quoted(Trim(line)) + " instead of 1, 2, 3 or 4");
        return static_cast<Direction>(way - 1);
    }

    std::string m_command;
    Milliseconds m_limit;
    std::optional<BotProcess> m_process;
};
}

Session Referee(const std::array<const Entrant*, 2>& riders, const Level& arena, Seed seed,
                Milliseconds perMove)
{
    std::vector<Seat> seats;
    for (const Entrant* entrant : riders)
        if (const auto* strength = std::get_if<Pilot>(&entrant->brain))
            seats.push_back({std::make_unique<TronBot>(*strength)});
        else
            seats.push_back({std::make_unique<ProgramRider>(std::get<std::string>(entrant->brain), perMove)});

    Session duel(Run(TronType(), MakeSetup(TronType(), {.level = arena, .tuning = {{kFreeTurns, 1}}}, seed)),
                 std::move(seats));
    for (; !duel.IsOver(); duel.Step())
        ThrowIfStopped();
    return duel;
}

std::optional<std::size_t> WinnerOf(const Session& duel)
{
    const bool firstForfeits = duel.Seats()[0].forfeit.has_value();
    if (firstForfeits != duel.Seats()[1].forfeit.has_value())
        return firstForfeits ? 1 : 0;
    return firstForfeits ? std::nullopt : duel.GetGame().As<TronGame>().GetRound().Winner();
}
}
