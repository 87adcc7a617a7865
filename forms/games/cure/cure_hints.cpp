#include "forms/games/cure/cure_hints.h"

#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/wx_text.h"
#include "games/cure/response/prospect.h"

namespace cure
{
namespace
{
wxString ShoppingAdvice()
{
    return _(
        "Click an upgrade on the right to buy it. You earn points for everyone who is protected or healed.");
}

std::optional<std::size_t> Unattended(const ResponseGame& game)
{
    for (const std::size_t country : game.Threats())
        if (game.GetTeams().SentTo(country) == 0 && NearestFreeTeam(game, country))
            return country;
    return std::nullopt;
}

/// Each lesson is given until the player has done the thing once.
std::optional<Advice> Lesson(const ResponseGame& game, const KeyMap& keys)
{
    const std::vector<Team>& teams = game.GetTeams().All();
    if (const auto country = Unattended(game);
        country && std::ranges::all_of(teams, [](const Team& team) { return team.arrives == 0; }))
        return Advice{wxString::Format(_("Outbreaks grow fast. Send your teams to the largest countries "
                                         "first. %s pauses, and you can give orders meanwhile."),
                                       Worded(keys.NameOf("pause"))),
                      wxString::Format(_("Double-click %s to send a team"), CountryName(game, *country)),
                      *country};
    if (game.GetOrders().Total().trust == 0)
        for (const std::size_t country : game.Threats())
            if (game.GetTeams().SentTo(country) > 0 && !DaysToStampOut(game, country))
                return Advice{wxString::Format(_("The outbreak in %s is too large for its team. Lock the "
                                                 "country down, or send another."),
                                               CountryName(game, country)),
                              wxString::Format(_("Click %s, then Lock Down"), CountryName(game, country)),
                              country};
    if (game.GetShop().Spent() == 0 && !Unattended(game))
        return Advice{ShoppingAdvice()};
    for (const Voyage& voyage : game.Voyages())
        if (voyage.isFirst && !game.IsClosed(voyage.trip.to, voyage.trip.way) && game.Day() < 60)
            return Advice{wxString::Format(
                _("A red vehicle is taking the virus to %s. Closing its borders in time may turn it back."),
                CountryName(game, voyage.trip.to))};
    return std::nullopt;
}

Advice Reminder(const ResponseGame& game, const KeyMap& keys)
{
    const Orders& orders = game.GetOrders();
    if (orders.Trust() < Orders::kObeyedTrust && orders.Trend() < 0)
        return {_("Trust is under 50, so ever fewer people obey. Lift the orders that matter least.")};
    if (const auto country = Unattended(game))
        return {wxString::Format(_("A team is free, and %s has none."), CountryName(game, *country))};
    const auto key = [&](char letter) { return Worded(keys.NameOf(LetterKey(letter))); };
    return {wxString::Format(_("%s: next outbreak.   %s or 1 to 5: send a team.   %s: lock down.   %s: close "
                               "borders.   %s: upgrades.   %s: pause."),
                             key('N'), key('T'), key('L'), key('C'), key('U'), Worded(keys.NameOf("pause")))};
}
}

Advice AdviceFor(const Commander& commander, const KeyMap& keys, Status settled, bool isNewcomer)
{
    if (const auto team = commander.TeamInHand())
        return {wxString::Format(_("Click the country that team %zu should go to."), *team + 1)};
    if (settled == Status::Won)
        return {_("You will win without another order. Finish Now (Ctrl+F) gives the result at once.")};
    if (settled == Status::Lost)
        return {_("Too many have fallen ill to win. Play on for points, or Finish Now (Ctrl+F).")};
    const ResponseGame* game = commander.Response();
    if (game == nullptr)
        return {ShoppingAdvice()};
    return (isNewcomer ? Lesson(*game, keys) : std::nullopt).value_or(Reminder(*game, keys));
}
}
