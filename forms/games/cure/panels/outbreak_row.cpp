#include "forms/games/cure/panels/outbreak_row.h"

#include "forms/bars/scoreboard.h"
#include "forms/games/cure/map/cure_painter.h"
#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/wx_text.h"
#include "games/cure/race/race_balance.h"
#include "games/cure/response/prospect.h"

namespace cure
{
namespace
{
constexpr int kDaysInAMonth = 30;
/// A lockdown is advised for an outbreak that would last more days, and closed borders for one that sends out
/// more carriers a month.
constexpr int kLongOutbreak = 25;
constexpr int kManyCarriers = 6;

wxString OverInText(int days)
{
    return Worded(Message(Plural("over in %s day", "over in %s days"), days));
}

std::pair<wxString, wxColour> TrendOf(const ResponseGame& game, std::size_t country)
{
    if (!game.Countries()[country].HasOutbreak())
        return {game.IsCarrierBoundFor(country) ? _("a carrier is coming") : _("nobody is ill"),
                FaintInkColor()};
    if (const std::optional<int> days = DaysToStampOut(game, country))
        return {L"\u25BC " + OverInText(*days), TeamColor()};
    const double growth = GrowthToday(game, country);
    const double doubling = std::log(2) / std::log(growth);
    if (doubling <= 0 || doubling > kProspectDays)
        return {growth < 1 ? L"\u25BC " + _("shrinks slowly") : L"\u25B2 " + _("grows slowly"), InkColor()};
    return {L"\u25B2 " +
                Worded(Message(Plural("doubles in %s day", "doubles in %s days"), std::lround(doubling))),
            WarningColor()};
}

wxString NeglectText(const ResponseGame& game, std::size_t country)
{
    const RaceGame* race = RaceOf(game);
    const std::optional<int> days = race == nullptr || race->GetResearch().IsDone()
                                        ? std::nullopt
                                        : race->GetNeglect().DaysLeft(game, country);
    if (!days || *days > Neglect::kDaysOfPatience / 2)
        return {};
    return Worded(game.GetOrders().Stands(Order::ClosedBorders, country)
                      ? Message(Plural("costs trust in %s day", "costs trust in %s days"), *days)
                      : Message(Plural("variant in %s day", "variant in %s days"), *days));
}

wxString PriceText(const ResponseGame& game, Order order, std::size_t country)
{
    const Price price = game.GetOrders().PriceOf(order, country);
    return wxString::Format(_("It costs %s trust a day, and %s of your income."),
                            Worded(Decimal((price.trust + 5) / 10, 2)), PercentText((price.income + 5) / 10));
}

wxString EffectText(const Prospect& prospect)
{
    return prospect.fate == Fate::Ends   ? OverInText(prospect.days)
           : prospect.fate == Fate::Held ? _("holds it")
                                         : _("only slows it");
}

Tile SendTile(Commander& commander, const ResponseGame& game, std::size_t country)
{
    const std::optional<std::size_t> team = commander.TeamFor(country);
    if (!team)
        return {.title = _("Send team"),
                .note = _("none is free"),
                .details = _("To move a busy team, click it above, and then click here.")};
    const bool isLocked = game.GetOrders().Stands(Order::Lockdown, country);
    const Prospect prospect = ProspectOf(game, country, {team, isLocked});
    const bool isInLab = game.GetTeams().All()[*team].isInLab;
    // A second team is advised only where a lockdown is not enough, and no other outbreak waits for a first.
    const bool isNeeded =
        !DaysToStampOut(game, country) &&
        (game.GetTeams().SentTo(country) == 0 || (isLocked && !isInLab && !HasOutbreakWithoutTeam(game)));
    const int way = game.GetTeams().DaysToReach(*team, country, game.Day());
    Tile tile{.title = wxString::Format(isInLab ? _("Lend team %zu") : _("Send team %zu"), *team + 1),
              .note = EffectText(prospect),
              .details =
                  Worded(Message(Plural("It gets there in %s day.", "It gets there in %s days."), way)),
              .look = isNeeded && prospect.fate == Fate::Ends ? Tile::Look::Advised : Tile::Look::Plain,
              .press = [&commander, country] { commander.SendTo(country); }};
    if (isInLab)
        tile.details += " " + _("Afterward it goes back to the laboratory.");
    if (!isInLab && game.GetTeams().All()[*team].country == country)
        tile = {.title = tile.title, .note = _("it is there")};
    else if (!game.Countries()[country].HasOutbreak())
        tile.note = _("waits there");
    else if (const auto days =
                 prospect.fate == Fate::Ends ? std::nullopt : DaysToStampOut(game, country, {team, true}))
    {
        tile.note = Worded(Message(Plural("%s day if locked", "%s days if locked"), *days));
        tile.look = isNeeded ? Tile::Look::Advised : Tile::Look::Plain;
    }
    return tile;
}

Tile LockTile(const ResponseGame& game, std::size_t country, std::optional<std::size_t> spareTeam)
{
    const bool isLocked = game.GetOrders().Stands(Order::Lockdown, country);
    const Prospect prospect = ProspectOf(game, country, {.isLocked = !isLocked});
    Tile tile{.title = isLocked ? _("Unlock") : _("Lock down"),
              .note = isLocked && prospect.fate >= Fate::Grows ? _("it would grow") : EffectText(prospect),
              .details = _("People meet half as often.") + " " + PriceText(game, Order::Lockdown, country),
              .look = isLocked ? Tile::Look::On : Tile::Look::Plain};
    if (!game.Countries()[country].HasOutbreak())
        tile.note = _("nobody is ill");
    else if (!isLocked &&
             DaysToStampOut(game, country, {game.GetTeams().SentTo(country) == 0 ? spareTeam : std::nullopt})
                     .value_or(kProspectDays) > kLongOutbreak)
        tile.look = Tile::Look::Advised;
    return tile;
}

Tile BorderTile(const ResponseGame& game, std::size_t country)
{
    const bool isClosed = game.GetOrders().Stands(Order::ClosedBorders, country);
    if (!game.CanOrder(Order::ClosedBorders, country))
        return {.title = _("Close borders"), .note = _("they are closed")};
    const std::int64_t tenths =
        (game.Exports(country, false) - game.Exports(country, true)) * kDaysInAMonth / 100;
    const wxString carriers = Worded(tenths < 100 ? Decimal(tenths, 1) : Decimal(tenths / 10));
    Tile tile{.title = isClosed ? _("Open borders") : _("Close borders"),
              .note = wxString::Format(isClosed ? _("frees %s carriers") : _("stops %s carriers"), carriers),
              .details = _("This many ill travellers a month could take the virus abroad.") + " " +
                         PriceText(game, Order::ClosedBorders, country),
              .look = isClosed ? Tile::Look::On : Tile::Look::Plain};
    if (!game.Countries()[country].HasOutbreak())
        tile.note = !game.IsCarrierBoundFor(country) ? _("nobody is coming")
                    : isClosed                       ? _("lets it in")
                                                     : _("may turn it back");
    else if (tenths < 3)
        tile.note = _("stops hardly any");
    else if (!isClosed && tenths > 10 * kManyCarriers && game.GetOrders().Trust() > Orders::kObeyedTrust)
        tile.look = Tile::Look::Advised;
    return tile;
}
}

OutbreakRow RowOf(Commander& commander, std::size_t country)
{
    const ResponseGame& game = *commander.Response();
    const People& people = game.Countries()[country].people;
    const auto [trend, color] = TrendOf(game, country);
    const wxString warning = NeglectText(game, country);
    OutbreakRow row{CountryName(game, country),
                    warning.empty() ? trend : L"\u25B2 " + warning,
                    color,
                    wxString::Format(_("%s ill"), ShortCount(people.infected)),
                    {SendTile(commander, game, country)}};
    row.orders.front().details +=
        " " + wxString::Format(_("%s people live there."), ShortCount(people.Total()));
    for (std::size_t index = 0; const Team& team : game.GetTeams().All())
        if (++index; team.country == country && !team.isInLab)
            row.facts += ", " + wxString::Format(_("team %zu"), index);
    const auto add = [&](Order order, Tile tile) {
        tile.press = [&commander, order, country] { commander.Toggle(order, country); };
        row.orders.push_back(std::move(tile));
    };
    if (Tile lock = LockTile(game, country, commander.TeamFor(country));
        commander.Knows(Control::Lockdown) || lock.look != Tile::Look::Plain)
        add(Order::Lockdown, std::move(lock));
    if (commander.Knows(Control::Borders))
        add(Order::ClosedBorders, BorderTile(game, country));
    return row;
}
}
