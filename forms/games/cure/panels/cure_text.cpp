#include "forms/games/cure/panels/cure_text.h"

#include "forms/widgets/wx_text.h"

namespace cure
{
namespace
{
Message ClosingRule(Alarm alarm, std::int64_t threshold)
{
    const std::string count = ShortCount(threshold).utf8_string();
    switch (alarm)
    {
    case Alarm::CasesAtHome: return Message("It closes at %s cases at home.", count);
    case Alarm::DaysSinceFirstCase:
        return Message(
            Plural("It closes %s day after its first case.", "It closes %s days after its first case."),
            threshold);
    case Alarm::CasesNextDoor: return Message("It closes at %s cases next door.", count);
    case Alarm::CasesWorldwide: return Message("It closes at %s cases worldwide.", count);
    case Alarm::CountriesReached: break;
    }
    return Message(Plural("It closes at %s country reached.", "It closes at %s countries reached."),
                   threshold);
}

wxString RouteText(const CureGame& game, std::size_t country, Way way)
{
    const wxString title = Worded(WayTitle(way));
    if (!game.GetTraffic().Serves(country, way))
        return wxString::Format(_("%s: no such route"), title);
    const auto& [criterion, isClosed] = game.Countries()[country].borders[way];
    const std::int64_t threshold = criterion.Threshold(game.GetEffects());
    const wxString rule = "\n    " + Worded(ClosingRule(criterion.alarm, threshold));
    if (isClosed)
        return wxString::Format(_("%s: CLOSED"), title) + rule;
    const std::int64_t reading = game.Reading(country, criterion.alarm);
    return wxString::Format(_("%s: open, %s%% of the way to closing"), title,
                            NumberText(std::min<std::int64_t>(100, reading * 100 / threshold))) +
           rule;
}
}

wxString ShortCount(std::int64_t count)
{
    if (count >= 1000 * kMillion)
        return Worded(Message("%sbn", Decimal(count / (10 * kMillion), 2)));
    if (count >= kMillion)
        return Worded(Message("%sM", Decimal(count / 100'000, 1)));
    return count >= 10'000 ? Worded(Message("%sk", count / 1000)) : GroupedNumberText(count);
}

wxString PointsText(std::int64_t points)
{
    return wxString::Format(wxPLURAL("%s point", "%s points", static_cast<unsigned>(points)),
                            GroupedNumberText(points));
}

wxString CountryName(const CureGame& game, std::size_t country)
{
    return ToWx(game.GetWorld().countries[country].name);
}

wxString NeverIllText(const CureGame& game)
{
    return PercentText(game.NeverIll() / 10, 1);
}

wxString ShareText(std::int64_t part, std::int64_t whole)
{
    const std::int64_t thousandths = part * 1000 / whole;
    return thousandths > 0 ? PercentText(thousandths, 1)
           : part > 0      ? "<" + PercentText(1, 1)
                           : PercentText(0);
}

wxString PeopleText(const People& people)
{
    return wxString::Format(_("Susceptible %s, infected %s\nHealed %s, prevented %s"),
                            ShortCount(people.susceptible), ShortCount(people.infected),
                            ShortCount(people.healed), ShortCount(people.prevented));
}

wxString BordersText(const CureGame& game, std::size_t country)
{
    const Country& facts = game.GetWorld().countries[country];
    const People people = game.Countries()[country].Reported();
    wxString text = wxString::Format(facts.isEstimated ? _("%s people (estimated)") : _("%s people"),
                                     GroupedNumberText(facts.population));
    text += "\n" + PeopleText(people);
    text += "\n" + wxString::Format(_("Land neighbours: %zu"), facts.neighbours.size()) + "\n";
    for (const Way way : kWays)
        text += "\n" + RouteText(game, country, way);
    return text;
}

wxString DifficultyText(const Difficulty& difficulty)
{
    wxString ways;
    for (const Way way : kWays)
        if (difficulty.travel[way] > 0)
            ways += (ways.empty() ? "" : ", ") + Worded(WayTitle(way));
    return wxString::Format(
        _("To win, %d%% of people must never fall ill.\nIt travels by: %s.\n%s\n%s"), difficulty.mark, ways,
        difficulty.strain > 0 ? _("Crowded hospitals heal more slowly.") : _("Hospitals always cope."),
        difficulty.mutationDays > 0
            ? Worded(Message(Plural("It mutates every %s day.", "It mutates every %s days."),
                             difficulty.mutationDays))
            : _("It does not mutate."));
}

wxFont SmallFont(const wxWindow& window)
{
    wxFont font = window.GetFont();
    font.SetPointSize(9);
    return font;
}

wxString NewsText(const CureGame& game, const News& news)
{
    const auto country = [&] { return CountryName(game, news.subject); };

    switch (news.kind)
    {
    case News::Kind::Outbreak: return wxString::Format(_("The virus breaks out in %s"), country());
    case News::Kind::Reached:
        return wxString::Format(ByWay<wxString>{{_("It reaches %s by airline"), _("It reaches %s by cargo"),
                                                 _("It reaches %s by train"), _("It reaches %s by bus"),
                                                 _("It reaches %s by car")}}[news.way],
                                country());
    case News::Kind::Found: return wxString::Format(_("A hidden outbreak is found in %s"), country());
    case News::Kind::TurnedBack: return wxString::Format(_("%s turns a carrier back"), country());
    case News::Kind::StampedOut: return wxString::Format(_("Stamped out in %s"), country());
    case News::Kind::DiedOut: return wxString::Format(_("It dies out in %s"), country());
    case News::Kind::TrustLost: return _("Trust is low: people begin to ignore your orders");
    case News::Kind::LastFlareUp: return _("No more outbreaks are to come. End these, and it is over");
    case News::Kind::Mutation: return _("The virus mutates, and spreads faster");
    case News::Kind::Abandoned:
        return wxString::Format(_("%s feels abandoned, and you lose trust"), country());
    case News::Kind::Variant:
        return wxString::Format(_("Left without help, %s has bred a faster variant"), country());
    case News::Kind::CureFound: return _("The cure is found! Hold on until it has reached everybody");
    case News::Kind::Bought: return {};
    case News::Kind::Closed: break;
    }
    const bool isLarge = game.GetWorld().countries[news.subject].population * std::ssize(game.Countries()) >=
                         3 * game.Totals().Total();
    return isLarge && news.way == Way::Airline ? wxString::Format(_("%s closes its airports"), country())
                                               : wxString();
}

}
