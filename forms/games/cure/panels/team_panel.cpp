#include "forms/games/cure/panels/team_panel.h"

#include "forms/games/cure/map/cure_painter.h"
#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/wx_text.h"
#include "games/cure/response/prospect.h"

namespace cure
{
namespace
{
wxString CureTimeText(const RaceGame& game, int teams)
{
    const std::optional<int> days = game.GetResearch().DaysLeft(teams, game.GetEffects());
    return days ? Worded(Message(Plural("found in %s day", "found in %s days"), *days))
                : _("nobody works on it");
}

wxString ResearchText(const RaceGame& game)
{
    const Research& research = game.GetResearch();
    if (research.IsDone())
        return wxString::Format(_("found! It has reached %s"), PercentText(research.Reach(0) / 10));
    return PercentText(100 * research.Progress() / Research::kComplete) + ", " +
           CureTimeText(game, game.GetTeams().SentToLab());
}

/// Of the outbreaks that the game has had and will have.
std::int64_t ThousandthsOver(const RaceGame& game)
{
    const auto over = std::ranges::count_if(game.GetNews(), [](const News& news) {
        return news.kind == News::Kind::StampedOut || news.kind == News::Kind::DiedOut;
    });
    return 1000 * over /
           std::max<std::int64_t>(1, over + std::ssize(game.Outbreaks()) +
                                         game.GetFlareUps().Left().value_or(0));
}
}

TeamPanel::TeamPanel(wxWindow* parent, Commander& commander)
    : TilePanel(parent, "teams", _("Teams")), m_commander(commander)
{
    SetMinSize({1, 2 * LineHeight() + 2 * TileHeight() + 11 * Gap()});
}

void TeamPanel::AddWay(Board& board, int top, const wxString& title, const wxString& state,
                       std::int64_t thousandths) const
{
    const wxRect line(Inside().x, top, Inside().width, LineHeight());
    const int titleWidth = GetTextExtent(title).x * 5 / 4;
    const wxRect bar(line.x, line.GetBottom() + 2, line.width, 3 * Gap() / 2);
    board.lettering.insert(
        board.lettering.end(),
        {{line, title, InkColor(), true},
         {{line.x + titleWidth, top, line.width - titleWidth, line.height},
          state,
          InkColor(),
          false,
          wxALIGN_RIGHT},
         {bar, {}, {50, 58, 80}},
         {{bar.x, bar.y, static_cast<int>(bar.width * thousandths / 1000), bar.height}, {}, TeamColor()}});
}

Tile TeamPanel::LabTile(const RaceGame& game) const
{
    const std::optional<std::size_t> team = m_commander.TeamForLab();
    if (!team || !m_commander.IsInCommand())
        return {.title = _("Send a team to the laboratory"),
                .note = _("none is free: click a busy one first")};
    return {.title = wxString::Format(_("Send team %zu to the laboratory"), *team + 1),
            .note = wxString::Format(_("the cure is then %s"),
                                     CureTimeText(game, game.GetTeams().SentToLab() + 1)),
            .look = game.GetVirus().Has(Trait::InAnimals) && !HasOutbreakWithoutTeam(game)
                        ? Tile::Look::Advised
                        : Tile::Look::Plain,
            .press = [this] { m_commander.SendToLab(); }};
}

Tile TeamPanel::TeamTile(const ResponseGame& game, std::size_t index) const
{
    const Team& team = game.GetTeams().All()[index];
    const bool isInHand = m_commander.TeamInHand() == index;
    return {.title = wxString::Format(_("Team %zu"), index + 1),
            .note = team.isInLab         ? _("laboratory")
                    : game.IsFree(index) ? _("free")
                                         : CountryName(game, team.country),
            .look = isInHand             ? Tile::Look::Advised
                    : game.IsFree(index) ? Tile::Look::Plain
                                         : Tile::Look::On,
            .press = [this, index, isInHand] {
                m_commander.TakeInHand(isInHand ? std::nullopt : std::optional(index));
            }};
}

Board TeamPanel::Arrange()
{
    const ResponseGame* game = m_commander.Response();
    if (game == nullptr)
        return {};
    Board board;
    const int pitch = LineHeight() + 7 * Gap() / 2;
    const int teamsTop = Inside().y + 2 * pitch;
    const std::size_t teams = game->GetTeams().All().size();
    for (std::size_t team = 0; team < teams; ++team)
    {
        board.tiles.push_back(TeamTile(*game, team));
        board.tiles.back().place = TileAt(teamsTop, static_cast<int>(team), static_cast<int>(teams));
    }
    const RaceGame* race = RaceOf(*game);
    if (race == nullptr)
        return board;
    AddWay(board, Inside().y, _("Stamp it out"),
           Worded(Message(Plural("%s outbreak, %s more to come", "%s outbreaks, %s more to come"),
                          game->Outbreaks().size(), game->GetFlareUps().Left().value_or(0))),
           ThousandthsOver(*race));
    AddWay(board, Inside().y + pitch, _("Or cure it"), ResearchText(*race),
           1000 * race->GetResearch().Progress() / Research::kComplete);
    if (m_commander.Knows(Control::Laboratory) && !race->GetResearch().IsDone() && !race->IsOver())
    {
        board.tiles.push_back(LabTile(*race));
        board.tiles.back().place = TileAt(teamsTop + TileHeight() + Gap(), 0, 1);
    }
    return board;
}
}
