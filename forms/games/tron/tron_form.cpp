#include "forms/games/tron/tron_form.h"

#include "forms/drawing/pointing_out.h"
#include "forms/game_form/game_form.h"
#include "forms/games/tron/friends_dialog.h"
#include "forms/games/tron/lineup.h"
#include "forms/games/tron/tron_painter.h"
#include "games/tron/tron_game.h"
#include "games/tron/tron_type.h"

namespace tron
{
namespace
{
/// When only computers still ride, nobody should have to wait for them.
constexpr double kHurriedSpeed = 4;

/// The keys of riders three and four. The first two have the sets that all games share.
std::vector<KeyBinding> FurtherKeys()
{
    using enum Direction;
    return {{"up3", Phrase("Up (rider 3)"), LetterKey('I'), Steer{Up, 2}},
            {"left3", Phrase("Left (rider 3)"), LetterKey('J'), Steer{Left, 2}},
            {"down3", Phrase("Down (rider 3)"), LetterKey('K'), Steer{Down, 2}},
            {"right3", Phrase("Right (rider 3)"), LetterKey('L'), Steer{Right, 2}},
            {"up4", Phrase("Up (rider 4)"), LetterKey('T'), Steer{Up, 3}},
            {"left4", Phrase("Left (rider 4)"), LetterKey('F'), Steer{Left, 3}},
            {"down4", Phrase("Down (rider 4)"), LetterKey('G'), Steer{Down, 3}},
            {"right4", Phrase("Right (rider 4)"), LetterKey('H'), Steer{Right, 3}}};
}

WayToPlay Against(Phrase label, const std::string& computer)
{
    return {label, {{PilotOption(0).key, "person"}, {PilotOption(1).key, computer}, {"riders", "2"}}};
}

class TronForm : public GameForm
{
public:
    explicit TronForm(AppContext& context)
        : GameForm(context, TronFormType(), {.play = {.countsDown = true}, .size = {940, 720}})
    {
        Field().SetOverlay([this](Canvas& canvas) { DrawOverlay(canvas); });
        AddButton(CommandId::kFirstOwn, _("Two &Players..."));
        Bind(wxEVT_MENU, &TronForm::OnFriends, this, CommandId::kFirstOwn);
    }

private:
    void OnFriends(wxCommandEvent& /*event*/)
    {
        const ClockHold hold(GetController());
        if (const auto choice =
                FriendsDialog(this, Context(), Renewed(TronType(), GetController().CurrentChoice()),
                              GetPalette())
                    .Ask())
            GetController().Start(*choice);
        Field().SetFocus();
    }

    Names Players() const override { return m_lineup.People(); }
    std::size_t RiderCount() const { return As<TronGame>().Riders().size(); }

    wxString Goal() const override
    {
        const auto& game = As<TronGame>();
        const wxString aim =
            RiderCount() == 2 ? _("Make the other rider crash.") : _("Be the last one riding.");
        return aim + " " +
               (game.IsClassic() ? _("Your own trail is harmless.") : _("Every trail is deadly.")) +
               (game.IsMatch()
                    ? " " + wxString::Format(_("Win %d rounds."), RoundsToWin(game.GetSetup().options))
                    : wxString());
    }

    wxString Controls() const override
    {
        const std::vector<int> humans = GetGame().Humans();
        if (humans.size() < 2)
            return humans.empty() ? _("The computer steers every rider.") : GameForm::Controls();
        wxString text;
        for (const int player : humans)
            text += wxString::Format("%s: %s.   ", NameOf(static_cast<std::size_t>(player)),
                                     SteeringText(player));
        return text.Trim();
    }

    wxString Ending() const override
    {
        const auto& game = As<TronGame>();
        if (game.IsMatch() || RiderCount() > 2)
            return game.Winner() == 0 ? _("It is a draw.")
                                      : wxString::Format(game.IsMatch() ? _("%s wins the match!")
                                                                        : _("%s is the last one riding!"),
                                                         NameOf(static_cast<std::size_t>(game.Winner() - 1)));
        return DuelEnding();
    }

    wxString DuelEnding() const
    {
        const auto& game = As<TronGame>();
        const std::optional<Hit> hit = game.Riders()[game.Winner() == 1 ? 1 : 0].hit;
        if (game.Winner() == 0)
            return hit == Hit::HeadOn ? _("A head-on crash: it is a draw.")
                   : hit              ? _("Both crashed at once: it is a draw.")
                                      : _("Nobody is gaining ground: it is a draw.");
        const auto winner = static_cast<std::size_t>(game.Winner() - 1);
        const wxString ending = hit == Hit::Wall       ? _("%s wins! %s hit a wall.")
                                : hit == Hit::OwnTrail ? _("%s wins! %s hit their own trail.")
                                                       : _("%s wins! %s hit the winner's trail.");
        return wxString::Format(ending, NameOf(winner), NameOf(1 - winner));
    }

    wxString Story() const override
    {
        wxString tally = _("Rounds won");
        for (std::size_t rider = 0; rider < RiderCount(); ++rider)
            tally += wxString::Format("\n%s: %d", NameOf(rider), WinsOf(rider));
        return tally;
    }

    wxString PlayHint() const override
    {
        return As<TronGame>().HaveAllHumansCrashed() ? _("The computers ride out the round, faster.")
                                                     : wxString();
    }

    void ShowGame() override
    {
        m_lineup.Follow();
        const double speed = As<TronGame>().HaveAllHumansCrashed() && !GetGame().IsOver() ? kHurriedSpeed : 1;
        if (GetController().IsPlayed() && GetController().Clock().Speed() != speed)
            GetController().SetSpeed(speed);
    }

    void ShowNewGame() override { m_lineup.TakeNewGame(); }

    std::vector<Figure> Figures() const override
    {
        std::vector<Figure> figures;
        figures.reserve(RiderCount());
        for (std::size_t rider = 0; rider < RiderCount(); ++rider)
            figures.push_back({.title = NameOf(rider),
                               .value = NumberText(WinsOf(rider)),
                               .tint = GetPalette()[kTrailColors.at(rider)]});
        return figures;
    }

    void DrawOverlay(Canvas& canvas) const
    {
        const Scene scene = Field().CurrentScene();
        if (scene.isWaiting)
            NameRiders(canvas);
        else if (const auto& game = scene.game.As<TronGame>();
                 game.IsMatch() && game.GetRound().IsOver() && !(game.IsOver() && GetController().IsPlayed()))
            DrawMatchBoard(canvas, scene, m_lineup.ShownNames());
    }

    void NameRiders(Canvas& canvas) const
    {
        const auto& game = As<TronGame>();
        const CellScale scale(game.Board().GetSize());
        for (int player = 0; player < game.Players(); ++player)
        {
            const auto rider = static_cast<std::size_t>(player);
            const wxString keys = game.IsHuman(player) ? ": " + SteeringText(player) : wxString();
            const Point place = PlaceOf(game.Riders()[rider], scale, Field().CurrentScene());
            const wxColour& color = GetPalette()[kTrailColors.at(rider)];
            DrawRing(canvas, place, scale.Side() * 0.9, color);
            LabelBeside(
                canvas, NameOf(rider) + keys, place, game.Board().GetSize(),
                [&](Cell cell) { return game.Board()[cell] != '.'; }, color);
        }
    }

    const wxString& NameOf(std::size_t rider) const { return m_lineup.ShownNames().at(rider); }
    int WinsOf(std::size_t rider) const { return m_lineup.WinsOf(rider); }

    Lineup m_lineup{GetController(), Context()};
};

}

const FormType& TronFormType()
{
    static const TronPainter painter;
    static const FormType type{.game = TronType(),
                               .painter = painter,
                               .colors = {kRiderOneColor, kRiderTwoColor, kRiderThreeColor, kRiderFourColor,
                                          kFloorColor, kWallColor},
                               .open = OpenForm<TronForm>,
                               .actions = FurtherKeys(),
                               .react = React,
                               .ways = {Against(Phrase("Easy Computer"), "easy"),
                                        Against(Phrase("Normal Computer"), "normal"),
                                        Against(Phrase("Champion"), "hard"),
                                        {Phrase("Classic"), {{"rules", "classic"}}},
                                        {Phrase("Arcade"), {{"rules", "arcade"}}}}};
    return type;
}
}
