#include "games/tron/ladder.h"

#include <ranges>

namespace tron
{
namespace
{
/// There are three details for six computers, so two share each: one counts in ones, and the other in these.
constexpr std::int64_t kUpperUnit = 1'000'000;

struct Tally
{
    std::size_t detail = 0;
    std::int64_t unit = 1;
};

Tally TallyOf(Pilot computer)
{
    constexpr std::array<Tally, kComputers.size()> tallies{
        {{0, 1}, {0, kUpperUnit}, {1, kUpperUnit}, {1, 1}, {2, kUpperUnit}, {2, 1}}};
    return tallies.at(static_cast<std::size_t>(computer) - 1);
}
}

std::size_t StarFor(Pilot computer)
{
    return computer == Pilot::Champion ? 2 : computer >= Pilot::Fox ? 1 : 0;
}

Beaten Beaten::Once(Pilot computer)
{
    Beaten beaten;
    beaten.details.at(TallyOf(computer).detail) = TallyOf(computer).unit;
    return beaten;
}

std::int64_t Beaten::TimesOf(Pilot computer) const
{
    return details.at(TallyOf(computer).detail) / TallyOf(computer).unit % kUpperUnit;
}

ScoreTable WinsTable()
{
    return {{.variant = "wins"}};
}

Message BeatenText(const ScoreValues& wins)
{
    std::vector<Message> parts;
    for (const Pilot computer : std::views::reverse(kComputers))
        if (const std::int64_t count = Beaten{wins.details}.TimesOf(computer); count > 0)
        {
            const Message name = ValueOf(computer).title;
            parts.push_back(wins.score > 1 ? Joined({name, Decimal(count)}, " ") : name);
        }
    return Joined(parts, ", ");
}

Ladder TronLadder()
{
    Ladder ladder{
        .option = PilotOption(1).key,
        .match = {{PilotOption(0).key, "person"}, {"riders", "2"}, {"rules", "arcade"}, {"match", "3"}},
        .hasBeaten = [](const ScoreValues& wins, std::size_t rung) {
            return Beaten{wins.details}.TimesOf(kComputers.at(rung)) > 0;
        }};
    for (const Pilot computer : kComputers)
        ladder.rungs.push_back(ValueOf(computer).key);
    return ladder;
}
}
