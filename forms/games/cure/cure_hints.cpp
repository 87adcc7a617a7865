#include "forms/games/cure/cure_hints.h"

#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/wx_text.h"
#include "games/cure/response/prospect.h"

#include <ranges>

namespace cure
{
namespace
{
constexpr int kDaysOfNews = 2;

/// An outbreak that will not end as things stand, and that has no team although one could be spared.
std::optional<std::size_t> Unattended(const ResponseGame& game)
{
    for (const std::size_t country : WorstFirst(game))
        if (game.Countries()[country].HasOutbreak() && game.GetTeams().SentTo(country) == 0 &&
            FirstFreeTeam(game) && !DaysToStampOut(game, country))
            return country;
    return std::nullopt;
}

wxString ShoppingAdvice()
{
    return _(
        "You earn points for everyone who is protected or healed. Click an upgrade under the map to buy it.");
}

wxString LessonText(Control control)
{
    switch (control)
    {
    case Control::Teams: return _("A team heals the ill. Each outbreak's row says when it will be over.");
    case Control::Lockdown:
        return _("New: a lockdown holds an outbreak that is too large for a team. It costs trust each day.");
    case Control::Upgrades: return wxString::Format(_("New: %s"), ShoppingAdvice());
    case Control::Laboratory:
        return _("New: a team in the laboratory works on the cure. It takes three days longer to reach an "
                 "outbreak.");
    case Control::Borders: break;
    }
    return _(
        "New: red vehicles carry the virus abroad. Closed borders stop most of them, for a little trust.");
}

wxString LatestNews(const CureGame& game, const std::function<bool(News::Kind)>& matters)
{
    for (const News& news : std::views::reverse(game.GetNews()))
    {
        if (news.day + kDaysOfNews <= game.Day())
            break;
        if (const wxString text = matters(news.kind) ? NewsText(game, news) : wxString(); !text.empty())
            return text + ".";
    }
    return {};
}

wxString ResponseAdvice(const ResponseGame& game, std::optional<Control> lesson, const KeyMap& keys)
{
    const std::optional<std::size_t> unattended = Unattended(game);
    if (game.Day() == 0)
        return unattended ? wxString::Format(
                                _("The virus has broken out. Send a team to %s, with the button in its row."),
                                CountryName(game, *unattended))
                          : wxString::Format(_("When you are ready, press Normal or %s to start the clock."),
                                             Worded(keys.NameOf("pause")));
    if (lesson)
        return LessonText(*lesson);
    const auto isGrave = [](News::Kind kind) { return kind >= News::Kind::Abandoned; };
    if (const wxString news = LatestNews(game, isGrave); !news.empty())
        return news;
    if (game.GetOrders().Trust() < Orders::kObeyedTrust && game.GetOrders().Trend() < 0)
        return _("Trust is under 50, so ever fewer people obey. Lift the orders that matter least.");
    if (unattended)
        return wxString::Format(_("A team is free, and %s has none."), CountryName(game, *unattended));
    if (game.GetVirus().Has(Trait::InAnimals) && FirstFreeTeam(game) && game.AreFlareUpsToCome())
        return _("This virus will keep coming back. A free team does most good in the laboratory.");
    if (std::ranges::count_if(game.GetShop().Upgrades(), [&](const Upgrade& upgrade) {
            return upgrade.Helps() && game.CanBuy(upgrade);
        }) > 2)
        return _("You have points to spend. Point at an upgrade to see what it does.");
    return LatestNews(game, [](News::Kind kind) { return kind != News::Kind::Closed; });
}
}

wxString AdviceFor(const Commander& commander, const KeyMap& keys, Status settled)
{
    const CureGame& game = commander.GetGame();
    if (const auto team = commander.TeamInHand())
        return wxString::Format(_("Click the country that team %zu should go to."), *team + 1);
    if (settled == Status::Won)
        return RaceOf(game) != nullptr
                   ? _("Nothing can stop you now. The last days fly by.")
                   : _("You will win without another order. Finish Now (Ctrl+F) gives the result at once.");
    if (settled == Status::Lost)
        return _("Too many have fallen ill to win. Play on for points, or Finish Now (Ctrl+F).");
    if (const ResponseGame* response = commander.Response())
        return ResponseAdvice(*response, commander.Lesson(), keys);
    return game.GetShop().Spent() == 0 ? ShoppingAdvice() : LatestNews(game, [](News::Kind) { return true; });
}
}
