// How a game of Cure went, for the result box.
#include "forms/games/cure/cure_form.h"
#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/wx_text.h"
#include "games/cure/response/response_game.h"

namespace cure
{
namespace
{
wxString ResponseStory(const ResponseGame& game)
{
    const auto [outbreaks, stampedOut, daysOfDisobedience, worst] = game.GetStory();
    const std::string origin = game.GetWorld().countries[worst.country].name;
    wxString text = Worded(Message(Plural("Your teams stamped out %2$s of %1$s outbreak.",
                                          "Your teams stamped out %2$s of %1$s outbreaks."),
                                   outbreaks, stampedOut));
    text += " " + Worded(worst.firstTeamDay
                             ? Message("The costliest began in %s on day %s, and had a team from day %s.",
                                       origin, worst.day, *worst.firstTeamDay)
                             : Message("The costliest began in %s on day %s, and no team ever reached it.",
                                       origin, worst.day));
    const wxString share = ShareText(worst.cases, std::max<std::int64_t>(1, game.Totals().Cases()));
    text += " " + (worst.outbreaks > 1
                       ? Worded(Message(Plural("It grew into %s outbreak, with %s of all cases.",
                                               "It grew into %s outbreaks, with %s of all cases."),
                                        worst.outbreaks, share.utf8_string()))
                       : wxString::Format(_("It alone made %s of all cases."), share));
    if (daysOfDisobedience > 0)
        text += " " +
                wxString::Format(_("Low trust weakened your orders on %d of the days."), daysOfDisobedience);
    return text;
}

/// Classic is a race between the virus and what the points buy.
wxString ClassicStory(const CureGame& game)
{
    const auto peak = std::ranges::max_element(game.History(), {}, &People::infected);
    const auto peakDay = static_cast<int>(peak - game.History().begin());
    const auto countByThen = [&](News::Kind kind) {
        return static_cast<int>(std::ranges::count_if(
            game.GetNews(), [&](const News& news) { return news.kind == kind && news.day <= peakDay; }));
    };
    return wxString::Format(_("It began in %s, and peaked on day %d with %s of all people infected. By then "
                              "it had reached %d more of the countries, "
                              "you owned %d of the upgrades, and %s of all people were protected."),
                            CountryName(game, game.GetNews().front().subject), peakDay,
                            ShareText(peak->infected, peak->Total()), countByThen(News::Kind::Reached),
                            countByThen(News::Kind::Bought), ShareText(peak->prevented, peak->Total()));
}

}

wxString StoryOf(const CureGame& game)
{
    const auto* response = dynamic_cast<const ResponseGame*>(&game);
    const wxString story = response == nullptr ? ClassicStory(game) : ResponseStory(*response);
    const auto breach = std::ranges::find_if(game.History(), [&](const People& people) {
        return (people.Total() - people.Cases()) * 10'000 / people.Total() < game.Mark();
    });
    if (RaceOf(game) != nullptr && game.IsVictory())
        return Worded(Message(Plural("It took %s day, and %s people fell ill.",
                                     "It took %s days, and %s people fell ill."),
                              game.Day(), ShortCount(game.Totals().Cases()).utf8_string())) +
               " " + story;
    if (breach == game.History().end())
        return story;
    const auto hardestHit = std::ranges::max_element(
        game.Countries(), {}, [](const CountryState& country) { return country.people.Cases(); });
    return story + " " +
           wxString::Format(
               _("The limit was passed on day %d. %s alone counts for %s of all people ill."),
               static_cast<int>(breach - game.History().begin()),
               CountryName(game, static_cast<std::size_t>(hardestHit - game.Countries().begin())),
               ShareText(hardestHit->people.Cases(), game.Totals().Cases()));
}
}
