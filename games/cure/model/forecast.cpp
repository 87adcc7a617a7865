#include "games/cure/model/forecast.h"

#include "games/cure/model/course.h"

#include <utility>

namespace cure
{
namespace
{
/// With this many arrivals expected, a country has more likely than not had one.
constexpr double kLikelyArrivals = 0.7;

/// One country in the forecast.
struct Outlook
{
    Course course;
    double draw = 0;                    ///< Its share of the world's far travellers.
    ByWay<double> leaving;              ///< For each unit of its infected, the carriers who get out in a day.
    ByWay<double> entering;             ///< The share of carriers who get in.
    std::vector<Traffic::Route> roads;  ///< To its neighbours.
    double arrivals = 0;                ///< Expected since it last had no cases.
    double likelihood = 1;              ///< That its outbreak happens at all.
};

std::vector<Outlook> OutlooksOf(const CureGame& game)
{
    double allDraws = 0;
    for (const Country& country : game.GetWorld().countries)
        allDraws += static_cast<double>(DrawOf(country));

    std::vector<Outlook> outlooks;
    for (std::size_t country = 0; country < game.Countries().size(); ++country)
    {
        Outlook& outlook = outlooks.emplace_back(Outlook{Course(game, country)});
        outlook.draw = static_cast<double>(DrawOf(game.GetWorld().countries[country])) / allDraws;
        outlook.roads = game.GetTraffic().RoutesFrom(country, Way::Car);
        for (const Way way : kWays)
        {
            outlook.entering[way] = game.Passing(country, way) / 1000.0;
            outlook.leaving[way] =
                outlook.entering[way] * static_cast<double>(game.GetTraffic().Rate(country, way)) / kMillion;
        }
    }
    return outlooks;
}

/// Adds one day's expected arrivals. Far travellers are pooled, as each pair of countries would take too
/// long.
void ExpectArrivals(std::vector<Outlook>& outlooks, const CureGame& game)
{
    const auto unit = static_cast<double>(game.GetScale().InPeople(1));
    double byAir = 0;
    double bySea = 0;
    for (const Outlook& from : outlooks)
    {
        const double infected = game.GetDifficulty().Travelling(from.course.Infected() / unit);
        if (infected == 0)
            continue;
        byAir += infected * from.leaving[Way::Airline];
        bySea += infected * from.leaving[Way::Cargo];
        for (const auto& [to, share] : from.roads)
            if (outlooks[to].course.Infected() == 0)
                for (const Way way : {Way::Train, Way::Bus, Way::Car})
                    outlooks[to].arrivals +=
                        infected * from.leaving[way] * share * outlooks[to].entering[way];
    }
    for (Outlook& to : outlooks)
        if (to.course.Infected() == 0)
            to.arrivals += to.draw * (byAir * to.entering[Way::Airline] + bySea * to.entering[Way::Cargo]);
}

/// On the last day of travel, a country that is only somewhat likely to be reached counts for that much.
void StartLikelyOutbreaks(std::vector<Outlook>& outlooks, double cases, bool isLastDay)
{
    for (Outlook& outlook : outlooks)
    {
        if (outlook.course.Infected() > 0 ||
            outlook.arrivals < (isLastDay ? kLikelyArrivals / 100 : kLikelyArrivals))
            continue;
        outlook.likelihood = std::min(std::exchange(outlook.arrivals, 0) / kLikelyArrivals, 1.0);
        outlook.course.Infect(cases);
    }
}
}

Forecast MakeForecast(const CureGame& game)
{
    const Difficulty& difficulty = game.GetDifficulty();
    const auto population = static_cast<double>(game.Totals().Total());
    const auto casesPerCarrier = static_cast<double>(game.GetScale().InPeople(difficulty.casesPerCarrier));
    std::vector<Outlook> outlooks = OutlooksOf(game);
    for (const Voyage& voyage : game.Voyages())
        if (voyage.isFirst && game.Countries()[voyage.trip.to].people.infected == 0)
            outlooks[voyage.trip.to].arrivals = kLikelyArrivals;

    auto cases = static_cast<double>(game.Totals().Cases());
    Forecast forecast{game.Day(), game.NeverIll(), {100 * cases / population}};
    for (int ahead = 1;
         !game.IsOver() && ahead <= std::min(difficulty.forecastDays, difficulty.lastDay - game.Day());
         ++ahead)
    {
        const bool mutates = difficulty.MutatesOn(game.Day() + ahead);
        for (std::size_t country = 0; country < outlooks.size(); ++country)
        {
            Course& course = outlooks[country].course;
            const double before = course.Cases();
            if (mutates)
                course.Mutate(difficulty.mutationPercent);
            course.PassDay(course.Infected() > 0 ? game.HelpIn(country, ahead) : Help{});
            cases += (course.Cases() - before) * outlooks[country].likelihood;
        }
        if (ahead <= difficulty.lookAheadDays)
        {
            ExpectArrivals(outlooks, game);
            StartLikelyOutbreaks(outlooks, casesPerCarrier, ahead == difficulty.lookAheadDays);
        }
        forecast.everIll.push_back(100 * cases / population);
        forecast.neverIll = static_cast<std::int64_t>(10'000 * (population - cases) / population);
    }
    return forecast;
}

Status SettledOutcome(const CureGame& game)
{
    if (game.NeverIll() < game.Mark())
        return Status::Lost;
    if (game.AreFlareUpsToCome())
        return Status::Playing;
    const std::unique_ptr<Game> copy = game.Clone();
    const auto& future = dynamic_cast<const CureGame&>(*copy);
    while (!future.IsOver() && future.NeverIll() >= future.Mark() &&
           future.Day() < game.Day() + game.GetDifficulty().forecastDays)
        copy->Tick();
    return future.GetStatus() == Status::Won ? Status::Won : Status::Playing;
}
}
