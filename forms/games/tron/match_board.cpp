// The large scoreboard that lies over the arena between the rounds of a match.
#include "forms/games/tron/tron_form.h"
#include "forms/games/tron/tron_painter.h"
#include "games/tron/tron_game.h"

namespace tron
{
namespace
{
// In user units.
constexpr double kColumnWidth = 22;
constexpr double kBoardHeight = 30;
constexpr std::size_t kLongestName = 18;

wxString HeadlineOf(const TronGame& game, const std::vector<wxString>& names)
{
    const std::optional<std::size_t> winner = game.Outcomes().back().winner;
    if (!winner)
        return wxString::Format(_("Round %d is drawn"), game.LevelNumber());
    const wxString name = names.at(*winner).Left(kLongestName);
    return game.IsOver() ? wxString::Format(_("%s takes the match"), name)
                         : wxString::Format(_("%s wins round %d"), name, game.LevelNumber());
}
}

void DrawMatchBoard(Canvas& canvas, const Scene& scene, const std::vector<wxString>& names)
{
    const auto& game = scene.game.As<TronGame>();
    const Point extent = CellScale(game.Board().GetSize()).Extent();
    // It keeps to the half of the arena in which the round was not lost.
    const auto loser =
        std::ranges::find_if(game.Riders(), [](const Rider& rider) { return rider.hit.has_value(); });
    const bool isLow = loser != game.Riders().end() && 2 * loser->At().y < game.Board().GetSize().height;
    const double aside = std::max(0.0, (extent.y - kBoardHeight) / 2 - 2);
    const Point centre = extent * 0.5 + Point{0, isLow ? aside : -aside};
    const auto count = static_cast<double>(names.size());
    const Point half{std::max(3.0, count) * kColumnWidth / 2, kBoardHeight / 2};
    canvas.SetPen(scene.palette[kWallColor], 0.3);
    canvas.SetFill(Translucent(SurroundColor(), 88));
    canvas.Box(centre - half, centre + half, 2);
    canvas.Text(HeadlineOf(game, names), centre + Point{0, -11}, 4, *wxWHITE);
    const int needed = RoundsToWin(game.GetSetup().options);
    for (std::size_t rider = 0; rider < names.size(); ++rider)
    {
        const wxColour& color = scene.palette[kTrailColors.at(rider)];
        const double x = centre.x + (static_cast<double>(rider) - (count - 1) / 2) * kColumnWidth;
        canvas.Text(names[rider].Left(kLongestName), {x, centre.y - 5}, 2.3, color);
        canvas.Text(wxString::Format("%d", game.WinsOf(rider)), {x, centre.y + 3}, 13, color);
        canvas.SetPen(color, 0.25);
        for (int round = 0; round < needed; ++round)
        {
            canvas.SetFill(round < game.WinsOf(rider) ? color : wxTransparentColour);
            canvas.Circle({x + 3 * (round - (needed - 1) / 2.0), centre.y + 11.5}, 1.1);
        }
    }
}
}
