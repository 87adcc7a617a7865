#include "forms/games/cure/cure_text.h"

#include "forms/widgets/wx_text.h"
#include "games/core/support/text.h"

namespace cure
{
wxString ShortCount(std::int64_t count)
{
    if (count >= 1000 * kMillion)
        return ToWx(DecimalText(count / (10 * kMillion), 2)) + _("bn");
    if (count >= kMillion)
        return ToWx(DecimalText(count / 100'000, 1)) + _("M");
    return count >= 10'000 ? NumberText(count / 1000) + _("k") : FullCount(count);
}

wxString FullCount(std::int64_t count)
{
    wxString digits = NumberText(count);
    for (std::size_t end = digits.length(); end > 3; end -= 3)
        digits.insert(end - 3, ",");
    return digits;
}

wxString NeverIllText(const CureGame& game)
{
    return ToWx(DecimalText(game.NeverIll() / 10, 1)) + "%";
}

wxString NewsText(const CureGame& game, const News& news)
{
    const auto country = [&] { return ToWx(game.GetWorld().countries[news.subject].name); };
    const wxString way = Translated(WayTitle(news.way)).Lower();
    switch (news.kind)
    {
    case News::Kind::Outbreak: return wxString::Format(_("A new virus breaks out in %s"), country());
    case News::Kind::Reached: return wxString::Format(_("It reaches %s by %s"), country(), way);
    case News::Kind::Mutation: return _("The virus mutates, and spreads faster");
    case News::Kind::Bought:
        return wxString::Format(_("You bought: %s"), Translated(game.Upgrades()[news.subject].title));
    case News::Kind::Closed: break;
    }
    const bool isLarge = game.GetWorld().countries[news.subject].population * std::ssize(game.Countries()) >=
                         game.Totals().Total();
    return isLarge && news.way == Way::Airline ? wxString::Format(_("%s closes its airports"), country())
                                               : wxString();
}

wxString BranchTitle(Branch branch)
{
    return std::array{_("Treatment"), _("Prevention"), _("Travel")}.at(static_cast<std::size_t>(branch));
}

std::string BranchArt(Branch branch)
{
    return std::array{"cure/treatment", "cure/prevention", "cure/travel"}.at(
        static_cast<std::size_t>(branch));
}
}
