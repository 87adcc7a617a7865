#include "games/cure/classic/classic_game.h"

#include "games/cure/cure_rules.h"
#include "games/cure/model/ranking.h"

namespace cure
{
namespace
{
/// Carriers count in their new country from the day they leave. The country hears of them this much later.
constexpr int kDaysUnderWay = 2;
}

ClassicGame::ClassicGame(const Setup& setup)
    : CloneableGame(setup, ClassicBalance(DifficultyOption().IndexIn(setup.options),
                                          RulesOf(setup.rulesVersion).classicFitsMap))
{
    StartOutbreak();
    Begin();
}

/// It starts in a country of at least a quarter of the average size, so that it has room to take hold.
void ClassicGame::StartOutbreak()
{
    const std::vector<Country>& countries = GetWorld().countries;
    const std::int64_t smallest = GetWorld().Population() / std::ssize(countries) / 4;
    std::vector<std::size_t> candidates;
    for (std::size_t country = 0; country < countries.size(); ++country)
        if (countries[country].population >= smallest)
            candidates.push_back(country);
    const std::size_t origin = GetRandom().Pick(candidates);
    EpidemicIn(origin).Infect(
        std::min<std::int64_t>(GetDifficulty().firstCases, 1 + countries[origin].population / 1000));
    MarkReached(origin);
    Announce(News::Kind::Outbreak, origin);
}

Help ClassicGame::HelpIn(std::size_t /*country*/, int /*daysAhead*/) const
{
    return {.contacts = Percent(1000, 100 - GetEffects()[Effect::FewerContacts])};
}

void ClassicGame::Spread(const std::vector<Trip>& trips)
{
    for (const auto& [trip, departs, arrives, isFirst] : Voyages())
    {
        if (!isFirst || arrives > Day())
            continue;
        SetAwaited(trip.to, false);
        Announce(News::Kind::Reached, trip.to, trip.way);
        ReportIn(trip.to, kCountryReached);
    }
    for (const Trip& trip : trips)
    {
        const bool isFirst =
            EpidemicIn(trip.to).Infect(trip.carriers) > 0 && !Countries()[trip.to].firstCaseDay;
        if (isFirst)
        {
            MarkReached(trip.to);
            SetAwaited(trip.to, true);
        }
        if (isFirst || Countries()[trip.to].HasOutbreak())
            Show({trip, Day(), Day() + kDaysUnderWay, isFirst});
    }
}

ScoreTable ClassicGame::DefaultTable() const
{
    return GetSetup().origin == Origin::Own ? TableOf(CurrentLevel()) : ClassicRanking();
}
}
